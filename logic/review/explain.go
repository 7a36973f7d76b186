package review

import (
	"tilewise/logic/grid"
	"tilewise/logic/twenty48"
)

// Explanation says why a direction is worse than the best.
type Explanation struct {
	// Reason is empty if none holds.
	Reason Reason
	// Tile is the one that the reason is about. Odds are from 0 to 100, where it turns on the new tile.
	Tile int64
	Odds float32
	// BetterOdds are the best move's. Where both are of what happens soon, that is within so many Moves.
	BetterOdds float32
	Moves      int
	// Before is the position. Played and Better are the boards after the two moves, with no new tile yet.
	Before, Played, Better Diagram
	// Line stands in for a reason: the moves that are likely to follow, and the board that they lead to.
	Line    []grid.Direction
	LineEnd grid.Board

	// explained is how many points of the loss the reason accounts for.
	explained float32
}

// Diagram is a board, with the cells that a reason is about.
type Diagram struct {
	Board grid.Board
	Rings []grid.Cell
}

// explain compares a legal direction with the best, on the board that was weighed last.
func (j *Judge) explain(board grid.Board, c *Choices, dir grid.Direction) Explanation {
	why := j.reasonFor(board, c, dir)
	if why.Reason == "" {
		why.Line, why.LineEnd = j.movesAfter(twenty48.BoardOf(board), dir)
	}
	return why
}

// reasonFor is explain with no line, which would take the solver.
func (j *Judge) reasonFor(board grid.Board, c *Choices, dir grid.Direction) Explanation {
	before := newShape(board)
	f := &fault{
		judge:   j,
		choices: c,
		dir:     dir,
		before:  before,
		played:  before.push(dir),
		better:  before.push(c.Best),
	}
	why := f.findReason()
	why.Before.Board, why.Played.Board, why.Better.Board = board, f.played.Board, f.better.Board
	return why
}

// movesAfter returns the moves that are likely to follow a direction, and the board that they lead to.
// That board has no new tile yet, unless the tile ended the game.
func (j *Judge) movesAfter(board twenty48.Board, dir grid.Direction) ([]grid.Direction, grid.Board) {
	var moves []grid.Direction
	end, _ := board.Slide(dir)
	for _, outcome := range j.LikelyLine(board, dir, UsualLuck) {
		switch {
		case outcome.Board.Over():
			end = outcome.Board
		case !outcome.next.IsOver():
			moves = append(moves, outcome.next.Best)
			end, _ = outcome.Board.Slide(outcome.next.Best)
		}
	}
	return moves, end.Grid()
}
