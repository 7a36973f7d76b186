// Package game2048 is 2048 as the window knows it: its screen, tiles, hints and autoplay.
package game2048

import (
	"fyne.io/fyne/v2"

	"tilewise/internal/records"
	"tilewise/logic/play"
	"tilewise/logic/twenty48"
	"tilewise/ui/internal/games"
	"tilewise/ui/internal/kit"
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
	Review:    &games.Review{Outlook: outlook},
	Records:   games.Records{Tables: tables, Badge: badge, TopTile: tileColours},
}

func help(k *kit.Kit) []fyne.CanvasObject {
	return []fyne.CanvasObject{
		k.NewParagraph(k.Words.Label("help.rules"), kit.Body),
		k.NewParagraph(k.Words.Label("help.goal"), kit.Body),
		k.NewParagraph(k.Words.Label("help.coach"), kit.Body),
	}
}

// outlook is a score only on the board that the solver has a network for.
func outlook(rules play.Rules) string {
	if rules.Size == twenty48.MinSize {
		return "review.outlook"
	}
	return "review.room"
}
