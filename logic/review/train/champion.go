package main

import (
	"math/rand/v2"

	"tilewise/logic/internal/chance"
	"tilewise/logic/internal/wideboard"
	"tilewise/logic/solver"
	"tilewise/logic/twenty48"
)

// champion is the solver, in the middle of a game. Boards that are laid out seldom have the order that strong play
// leaves, and the network would take that for no better than theirs.
type champion struct {
	solver *solver.Solver
	// board is to move, and empty between games.
	board wideboard.Board
}

// play returns the next few turns on the way to a late goal.
func (c *champion) play(random *rand.Rand) (turns []turn) {
	const side, mostTurns = 4, 150
	rules := wideboard.Rules{Size: side}
	for len(turns) < mostTurns {
		if c.board.Top() == 0 {
			c.board.Spawn(side, twenty48.StandardOdds, random)
		}
		advice := c.solver.Choose(c.board.Grid(side))
		if !advice.Live {
			c.board = wideboard.Board{}
			if len(turns) > 0 {
				break
			}
			continue
		}
		after := rules.After(c.board)[advice.Best]
		if chance.GoalOf(&c.board, side).Subject() == chance.Late {
			turns = append(turns, turn{c.board, after})
		}
		c.board = after
		c.board.Spawn(side, twenty48.StandardOdds, random)
	}
	return turns
}
