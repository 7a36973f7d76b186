package gamematch3

import (
	"cmp"
	"strings"

	"tilewise/internal/base/words"
	"tilewise/internal/levels"
	"tilewise/internal/records"
	"tilewise/logic/match3"
	"tilewise/logic/play"
	"tilewise/theme"
	"tilewise/ui/internal/games"
	"tilewise/ui/internal/games/gamematch3/levelview"
	"tilewise/ui/internal/widgets/gamecards"
)

func tables(text *words.Catalog) []games.Table { return []games.Table{{Name: text.Label(name)}} }

// badge names the level, or for a daily one gives its stars, in the accent colour if it was won.
func badge(entry *records.Entry, look *theme.Look) (string, theme.Tile) {
	colours := theme.Tile{Fill: look.Background, Text: look.Muted}
	if entry.Won {
		colours = theme.Tile{Fill: look.Accent, Text: look.OnAccent}
	}
	if entry.Level == match3.Endless {
		return "∞", colours
	}
	if levelview.IsDaily(entry.Level) {
		return cmp.Or(strings.Repeat("★", entry.Stars), "–"), colours
	}
	return words.Plain(entry.Level), colours
}

func outcome(text *words.Catalog, entry *records.Entry) string {
	args := words.Args{"Name": words.Plain(entry.Level)}
	switch {
	case entry.Level == match3.Endless:
		return ""
	case levelview.IsDaily(entry.Level) && entry.Won && entry.Extra > 0:
		return text.Text("level.done")
	case levelview.IsDaily(entry.Level) && entry.Won:
		return gamecards.StarsLabel(text, entry.Stars, gamecards.MostStars)
	case levelview.IsDaily(entry.Level):
		return text.Text("record.daily_not_cleared")
	case entry.Won:
		return text.Fill("record.cleared", args)
	}
	return text.Fill("record.not_cleared", args)
}

// slotName takes "" for all levels.
func slotName(text *words.Catalog, slot play.Slot) string {
	if slot == "" {
		return text.Text("level.all")
	}
	_, id := slot.Split()
	level := levelview.Among(levels.BuiltIn(), match3.Level{ID: id, Edition: match3.Version})
	return levelview.FullTitle(text, level, match3.Lines)
}
