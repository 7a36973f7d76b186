package review

import (
	"math"

	"tilewise/logic/grid"
	"tilewise/logic/internal/wideboard"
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
	if why.Reason == "" {
		why.Line, why.LineEnd = j.likelyLine(f.played.Board)
	}
	return why
}

// likelyLine follows the best moves, each after the new tile that is neither lucky nor unlucky.
func (j *Judge) likelyLine(played grid.Board) (line []grid.Direction, end grid.Board) {
	const moves = 3
	size, after := int(played.Rows), wideboard.Of(&played)
	for len(line) < moves && !j.estimator.goal.IsReached(&after) {
		b := j.typicalSpawn(after)
		dir, value := j.bestGlance(b)
		if value == 0 {
			return line, b.Grid(size)
		}
		line, after = append(line, dir), j.estimator.After(b)[dir]
	}
	return line, after.Grid(size)
}

// typicalSpawn returns the board with the commoner tile, where it changes the chance least.
func (j *Judge) typicalSpawn(after wideboard.Board) (typical wideboard.Board) {
	spawns := j.estimator.Spawns(after, nil)
	expected, nearest := j.estimator.search.Expect(after, 1), int64(math.MaxInt64)
	first := 0
	if j.odds.Fours() > j.odds.Twos() {
		first = 1
	}
	for i := first; i < len(spawns); i += 2 {
		_, value := j.bestGlance(spawns[i])
		if gap := max(value-expected, expected-value); gap < nearest {
			typical, nearest = spawns[i], gap
		}
	}
	return typical
}

// bestGlance asks the network alone. The value is 0 only if there is no move.
func (j *Judge) bestGlance(b wideboard.Board) (best grid.Direction, highest int64) {
	for dir, after := range j.estimator.After(b) {
		if after == b {
			continue
		}
		if value := max(1, j.estimator.search.Expect(after, 0)); value > highest {
			best, highest = grid.Direction(dir), value
		}
	}
	return best, highest
}
