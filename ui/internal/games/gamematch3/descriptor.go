// Package gamematch3 is match-3 as the window knows it: its screen, swapping, goals and levels.
package gamematch3

import (
	"tilewise/config"
	"tilewise/internal/levels"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/logic/play"
	"tilewise/theme"
	"tilewise/ui/internal/games"
	"tilewise/ui/internal/games/gamematch3/candies"
	"tilewise/ui/internal/games/picture"
	"tilewise/ui/internal/widgets/form"
)

const (
	name = "match3"
	// pictureGap is in pixels.
	pictureGap = 8
)

// Descriptor is the game.
var Descriptor = &games.Descriptor{
	Kind:  play.Match3,
	Name:  name,
	Style: candies.Style,
	Picture: picture.Style{
		Gap:        func(int) int { return pictureGap },
		Face:       pictureFace,
		PaintFloor: candies.PaintJelly,
	},
	NewScreen:   newScreen,
	Help:        help,
	Settings:    settingRows,
	Records:     games.Records{Tables: tables, Badge: badge, Outcome: outcome, SlotName: slotName},
	Daily:       levels.DailyGame,
	DailyName:   "level.daily",
	NewStanding: newReplayStanding,
}

func pictureFace(piece grid.Piece, look *theme.Look, side int) picture.Face {
	return picture.Face{Image: candies.Paint(piece, look, side)}
}

func settingRows(f form.Form) []*form.Row {
	rules := f.Choice(config.KeyMatch3Rule,
		func(settings *config.Settings) string { return string(settings.Match3.Rule) },
		form.Option{Value: string(match3.Lines), Label: f.Kit.Words.Label("settings.lines")},
		form.Option{Value: string(match3.Groups), Label: f.Kit.Words.Label("settings.groups")})
	nudge := f.Toggle(config.KeyMatch3Nudge, func(now *config.Settings) bool { return now.Match3.Nudge })
	return []*form.Row{f.Row("rule", rules), f.Row("nudge", nudge)}
}
