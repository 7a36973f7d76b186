// Package game2048 is 2048 as the window knows it: its screen, tiles, hints and autoplay.
package game2048

import (
	"fyne.io/fyne/v2"

	"tilewise/internal/records"
	"tilewise/logic/play"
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
	HasCoach:  true,
	Records:   games.Records{Tables: tables, Badge: badge, TopTile: tileColours},
}

func help(k *kit.Kit) []fyne.CanvasObject {
	return []fyne.CanvasObject{
		k.NewParagraph(k.Words.Label("help.rules"), kit.Body),
		k.NewParagraph(k.Words.Label("help.goal"), kit.Body),
		k.NewParagraph(k.Words.Label("help.coach"), kit.Body),
		k.NewHeading(k.Words.Label("help.coach_title")),
		k.NewParagraph(k.Words.Label("help.chance"), kit.Body),
		k.NewParagraph(k.Words.Label("help.grades"), kit.Body),
		k.NewParagraph(k.Words.Label("help.accuracy"), kit.Body),
		k.NewParagraph(k.Words.Label("help.explore"), kit.Body),
	}
}
