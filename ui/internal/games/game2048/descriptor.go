// Package game2048 is 2048 as the window knows it: its screen, tiles, hints and autoplay.
package game2048

import (
	"math/bits"

	"tilewise/internal/base/words"
	"tilewise/internal/records"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/logic/twenty48"
	"tilewise/theme"
	"tilewise/ui/internal/games"
)

// Descriptor is the game.
var Descriptor = &games.Descriptor{
	Kind:      play.Twenty48,
	Name:      "twenty48",
	Style:     boardStyle,
	Picture:   pictureStyle,
	NewScreen: newScreen,
	Help:      help,
	Settings:  settingRows,
	Daily:     records.Daily,
	DailyName: "menu.daily",
	Records:   games.Records{Tables: tables, Badge: badge, TopTile: tileColours},
}

func tables(*words.Catalog) (all []games.Table) {
	for size := twenty48.MinSize; size <= twenty48.MaxSize; size++ {
		all = append(all, games.Table{Name: sizeLabel(size), Slot: play.SizeSlot(size)})
	}
	return all
}

func badge(entry *records.Entry, look *theme.Look) (string, theme.Tile) {
	return words.Tile(entry.TopTile), tileColours(entry.TopTile, look)
}

func tileColours(value int64, look *theme.Look) theme.Tile {
	exponent := bits.Len64(uint64(value) >> 1)
	return look.Tile(grid.Piece(exponent))
}
