package review

import (
	"tilewise/logic/grid"
	"tilewise/logic/habit"
	"tilewise/logic/internal/wideboard"
	"tilewise/logic/twenty48"
)

// Check is what the coach makes of a position in a lesson. There it stops each slip, and not only a costly one,
// as small tiles forgive what large ones will not.
type Check struct {
	// Best is never a slip.
	Best grid.Direction
	// Slips say what is wrong with each direction, or are nil.
	Slips [4]*Explanation
}

// Check asks first that a move is no mistake, then that it has the largest tile in the watch's corner, and
// then that it keeps the watch's habits. It works out no endgame.
func (j *Judge) Check(board grid.Board, watch Watch) *Check {
	c := j.glance(board)
	if c.IsOver() {
		return &Check{}
	}
	var sound habit.Moves
	for dir := range c.Directions {
		if c.GradeOf(dir) < Mistake {
			sound = sound.With(dir)
		}
	}
	homes, eye := homeMarks(board, &c, watch.Corner), watch.eyeOn(board, j.odds.FourChance())
	kept := homes.Best(sound)
	for h := range watch.Habits.Each {
		kept = new(eye.Marks(h, kept)).Best(kept)
	}

	check := &Check{Best: c.bestAmong(kept)}
	for dir := range c.Directions {
		breach, isBroken := watch.compare(board, j.odds.FourChance(), dir, check.Best)
		switch isSound := sound.Has(dir); {
		case kept.Has(dir):
		case homes[dir] < homes[check.Best]:
			check.Slips[dir] = new(ExplainBreach(board, j.odds.FourChance(), habit.Hold, dir, check.Best))
		case isBroken && isPlainToSee(&breach) && (isSound || c.Risks[dir] <= c.Risks[c.Best]):
			check.Slips[dir] = &breach
		case !isSound:
			check.Slips[dir] = new(j.reasonFor(board, &c, dir))
		}
	}
	return check
}

// homeMarks put the player's own corner before any other. A move that makes the goal needs none.
func homeMarks(board grid.Board, c *Choices, corner habit.Corner) (marks habit.Marks) {
	const inAnyCorner, inOwnCorner = 1, 2
	for dir := range c.Directions {
		slid, _ := twenty48.BoardOf(board).Slide(dir)
		after := slid.Grid()
		switch own := after.At(corner.Cell(int(board.Rows))); {
		case twenty48.Value(own) == twenty48.TopTile(after), c.MakesGoal[dir]:
			marks[dir] = inOwnCorner
		case twenty48.HasTopInCorner(after):
			marks[dir] = inAnyCorner
		}
	}
	return marks
}

// isPlainToSee lets off a slip that is only about the smallest tiles, or about a merge that is still two slides off.
func isPlainToSee(why *Explanation) bool {
	const leastTile = 8
	switch why.Reason {
	case KeepsApart, SkipsMerge:
		return why.Tile >= leastTile && why.Moves <= 1
	case BreaksChain:
		return why.Tile >= leastTile
	default:
		return true
	}
}

// IsForcedOut reports whether a position has a move, and each one leaves the largest tile in no corner.
func IsForcedOut(board grid.Board) bool {
	return habit.NewEye(int(board.Rows)).IsForcedOut(wideboard.Of(&board))
}
