package gamematch3

import (
	"time"

	"tilewise/logic/grid"
	"tilewise/logic/match3"
)

// nudgePause is how long a player may look for a swap in peace.
const nudgePause = 8 * time.Second

// awaitPause begins the wait for a nudge again, if the player wants one.
func (s *swapper) awaitPause() {
	s.pause.Stop()
	if !s.screen.Settings.Now().Match3.Nudge || !s.isOnShow || s.screen.Latest().Over {
		return
	}
	s.screen.Tasks.After(s.pause.Restart(), s.screen.Board.Remaining()+nudgePause, func() {
		s.nudged = firstSwap(s.screen.Latest().Rules.Match3.Rule, s.cells())
		s.mark()
	})
}

// firstSwap knows nothing of the goals, so that it takes no thinking away and is no hint.
func firstSwap(rule match3.Rule, cells grid.Board) *grid.Move {
	for cell := range cells.All {
		for _, dir := range []grid.Direction{grid.Right, grid.Down} {
			if m := (grid.Move{From: cell, Dir: dir}); rule.Allows(cells, m) {
				return &m
			}
		}
	}
	return nil
}
