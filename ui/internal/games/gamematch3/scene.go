package gamematch3

import (
	"tilewise/internal/saves/session"
	"tilewise/ui/internal/games/gamematch3/journey"
)

// progressWith returns the player's, with the best score of the level on show.
func (g *game) progressWith(latest *session.Snapshot) journey.Progress {
	rules := latest.Rules.Match3
	if latest.Best == 0 || rules.Rule != g.screen.Settings.Now().Match3.Rule {
		return g.progress
	}
	return g.progress.With(rules.Level.ID, rules.Level.StarsFor(latest.Best))
}

// showScene is for a board at rest, as a scene that came to life any sooner would give a win away.
func (g *game) showScene() {
	if latest := g.screen.Latest(); g.swapper.isOnShow && latest != nil {
		g.world.Backdrop.ShowChapter(g.progressWith(latest).ChapterOf(latest.Rules.Match3.Level))
		g.screen.Board.CutOut(g.world.Backdrop.Tint())
	}
}

// hasComeToLife reports whether the level on show has brought its scene a step further.
func (g *game) hasComeToLife() bool {
	latest := g.screen.Latest()
	level := latest.Rules.Match3.Level
	return g.progressWith(latest).ChapterOf(level).Life() > g.progress.ChapterOf(level).Life()
}
