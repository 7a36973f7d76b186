package gamematch3

import (
	"tilewise/internal/records"
	"tilewise/logic/match3"
	"tilewise/theme"
	"tilewise/ui/internal/games"
	"tilewise/ui/internal/kit"
	"tilewise/ui/internal/words"
)

func tables(text *words.Catalog) []games.Table { return []games.Table{{Name: text.Label(name)}} }

// badge names the level, in the accent colour if it was won.
func badge(entry *records.Entry, look *theme.Look) (string, theme.Tile) {
	const room, smallestText = 44, 10
	colours := theme.Tile{Fill: look.Background, Text: look.Muted}
	if entry.Won {
		colours = theme.Tile{Fill: look.Accent, Text: look.OnAccent}
	}
	if entry.Level == match3.Endless {
		return "∞", colours
	}
	return kit.Shorten(words.Plain(entry.Level), room, smallestText), colours
}

func outcome(text *words.Catalog, entry *records.Entry) string {
	args := words.Args{"Name": words.Plain(entry.Level)}
	switch {
	case entry.Level == match3.Endless:
		return ""
	case entry.Won:
		return text.Fill("record.cleared", args)
	}
	return text.Fill("record.not_cleared", args)
}
