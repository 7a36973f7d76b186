package game2048

import (
	"time"

	"tilewise/internal/base/words"
	"tilewise/internal/learn/commentary"
	"tilewise/internal/learn/verdict"
	"tilewise/internal/saves/session"
	"tilewise/ui/internal/games/gameview"
	"tilewise/ui/internal/platform/tasks"
	"tilewise/ui/internal/widgets/gamecards"
)

// Ending shows a game that is both won and over as a win.
func (g *game) Ending(latest *session.Snapshot) gamecards.Message {
	text := g.screen.Kit.Words
	filled := func(message string) func() string {
		return func() string {
			tile := words.Tile(topTile(latest))
			return text.Fill(message, words.Args{"Tile": tile, "Score": text.Number(latest.Score)})
		}
	}
	newGame := gamecards.Choice{Label: text.Label("new_game"), Do: g.screen.NewGame}
	message := gamecards.Message{
		Title:     filled("over.title"),
		Detail:    filled("over.lost"),
		Advice:    g.ending.line,
		Primary:   newGame,
		Secondary: gamecards.Choice{Label: text.Label("over.review"), Do: g.ending.review},
	}
	if latest.Won || isNewBest(g.screen, latest) {
		message.IsGood, message.Spared = true, g.topTileSquare
		message.Title, message.Detail = text.Label("over.best"), filled("over.detail")
	}
	if latest.Won {
		message.Title = filled("won.title")
	}
	if !latest.Over {
		message.Detail = filled("won.detail")
		message.Primary = gamecards.Choice{Label: text.Label("won.keep_going"), Do: g.screen.Uncover}
		message.Secondary = newGame
	}
	return message
}

// verdictDelay lets the last move be drawn before all cores are put to work.
const verdictDelay = 120 * time.Millisecond

// ending has the coach's line on a game that is over.
type ending struct {
	screen *gameview.Screen
	asking tasks.Latest
	// verdict is nil until it has been reached.
	verdict *verdict.Verdict
}

func (e *ending) follow(latest *session.Snapshot) {
	e.asking.Stop()
	e.verdict = nil
	if !latest.Over || !verdict.IsPossible(latest.Rules, latest.Moves, latest.SolverMoves) {
		return
	}
	ctx, game := e.asking.Restart(), e.screen.Game() // By the time that it is needed, the session may be closed.
	e.screen.Overlay.View().Refresh()
	e.screen.Tasks.After(ctx, verdictDelay, func() {
		e.screen.Tutor.Verdict(ctx, game, func(reached *verdict.Verdict) {
			e.verdict = reached
			e.screen.Overlay.View().Refresh()
		})
	})
}

func (e *ending) line() string {
	switch text := e.screen.Kit.Words; {
	case e.verdict != nil:
		return commentary.FocusLine(text, e.verdict)
	case e.asking.IsRunning():
		return text.Text("habit.thinking")
	}
	return ""
}

func (e *ending) review() { e.screen.Links.Review(e.screen.Game()) }
