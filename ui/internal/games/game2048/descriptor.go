// Package game2048 is 2048 as the window knows it: its screen, tiles, hints and autoplay.
package game2048

import (
	"tilewise/internal/records"
	"tilewise/logic/play"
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
	HasCoach:  true,
	Records:   games.Records{Tables: tables, Badge: badge, TopTile: tileColours},
}
