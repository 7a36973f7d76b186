package review

import (
	"tilewise/logic/grid"
	"tilewise/logic/habit"
)

// Outlook is what the coach sees before a move.
type Outlook struct {
	// Stops are the moves that it would hold back. They are never all the legal ones.
	Stops habit.Moves

	board   grid.Board
	watch   Watch
	choices Choices
	keeps   habit.Moves
}

// leastBreach is the chance that a broken habit must cost, for a player who has earned no trust yet. A lost corner
// need cost less, as the judge wins one back far more easily than they do.
const leastBreach, leastLostCorner = 6, 2

// Foresee returns the moves to warn of. It takes well under a millisecond, as it works out no endgame.
func (j *Judge) Foresee(board grid.Board, watch Watch) *Outlook {
	o := &Outlook{board: board, watch: watch, choices: j.glance(board)}
	o.keeps = watch.keeps(j.eye, board)
	for dir := range o.choices.Directions {
		if o.isPlainMistake(dir) || o.isCostlyBreach(dir) {
			o.Stops = o.Stops.With(dir)
		}
	}
	return o
}

func (j *Judge) glance(board grid.Board) Choices {
	return j.estimate(board, func(*grid.Board, *Choices) {})
}

func (o *Outlook) isPlainMistake(dir grid.Direction) bool { return o.choices.GradeOf(dir) >= Mistake }

func (o *Outlook) isCostlyBreach(dir grid.Direction) bool {
	if o.keeps.Has(dir) {
		return false
	}
	keeping := o.bestKeeping()
	cost := o.choices.ChanceLost(dir) - o.choices.ChanceLost(keeping)
	var least float32 = leastBreach
	if cost >= leastLostCorner && losesCorner(o.board, dir, keeping) {
		least = leastLostCorner
	}
	return cost >= least+o.watch.Trust*(leastLoss[Mistake]-least) && !o.isPlainMistake(keeping)
}

func (o *Outlook) bestKeeping() grid.Direction { return o.choices.bestAmong(o.keeps) }

func (c *Choices) bestAmong(moves habit.Moves) grid.Direction {
	best := moves.First()
	for dir := range moves.Each {
		if c.compare(dir, best) > 0 {
			best = dir
		}
	}
	return best
}

// Warning says why a move is held back. It speaks of the habit that is being learned, unless there is something
// graver to say.
func (j *Judge) Warning(o *Outlook, dir grid.Direction) Explanation {
	c := j.glance(o.board) // The judge may have looked elsewhere since.
	why := j.reasonFor(o.board, &c, dir)
	isGrave := why.Reason == LeavesCorner || why.Reason != "" && o.isPlainMistake(dir)
	if isGrave || !o.isCostlyBreach(dir) {
		return why
	}
	if breach, isBroken := o.watch.compare(o.board, j.odds.FourChance(), dir, o.bestKeeping()); isBroken {
		return breach
	}
	return why
}
