package gamematch3

import (
	"tilewise/internal/base/words"
	"tilewise/logic/match3"
	"tilewise/ui/internal/games/gamematch3/levelview"
	"tilewise/ui/internal/widgets/bound"
)

func (g *game) title() string {
	text := g.screen.Kit.Words
	return words.Join(levelview.Title(text, g.level), levelview.Name(text, g.level))
}

// notes name the rule whenever there is more than one in question.
func (g *game) notes() string {
	text, shown := g.screen.Kit.Words, bound.Now(g.director.cards.panels)
	if shown == nil {
		return ""
	}
	notes := levelview.Notes(text, g.level, shown.rules.Rule)
	if shown.rules.Rule == match3.Lines && g.screen.Settings.Now().Match3.Rule != match3.Lines {
		notes = words.Join(text.Text("level.lines"), notes)
	}
	if shown.rules.Level.Extra > 0 {
		notes = words.Join(text.Text("level.no_stars"), notes)
	}
	return notes
}

func (g *game) spokenTitle() string {
	text := g.screen.Kit.Words
	return words.Join(levelview.Title(text, g.level), g.notes(), levelview.Name(text, g.level))
}
