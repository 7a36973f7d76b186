package review

import (
	"tilewise/logic/grid"
	"tilewise/logic/habit"
	"tilewise/logic/internal/wideboard"
	"tilewise/logic/twenty48"
)

// Watch is what the coach looks out for in a coached game, besides plain mistakes.
type Watch struct {
	// Habits are those that the player is to keep. Held are others of theirs, which may overrule those.
	Habits, Held habit.Set
	Corner       habit.Corner
	// Trust is from 0 to 1. The more there is, the more a broken habit must cost to be worth a word.
	Trust float32
}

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

// Keeps returns the legal moves of a position that keep the watch's habits. It needs no network.
func (w Watch) Keeps(board grid.Board, fourChance float64) habit.Moves {
	return w.keeps(newEye(board, fourChance), board)
}

// Breach says how a legal move breaks one of the watch's habits, if it does. It needs no network.
func (w Watch) Breach(
	board grid.Board,
	fourChance float64,
	dir grid.Direction,
) (why Explanation, isBroken bool) {
	keeping := w.Keeps(board, fourChance)
	if keeping.Has(dir) {
		return why, false
	}
	alone := Watch{Habits: w.Habits, Corner: w.Corner}
	return w.compare(board, fourChance, dir, alone.Keeps(board, fourChance).First())
}

// compare explains the first habit by which one move is worse than another, if there is one.
func (w Watch) compare(board grid.Board, fourChance float64, dir, better grid.Direction) (Explanation, bool) {
	eye := newEye(board, fourChance)
	eye.Corner = w.Corner
	for h := range w.Habits.Each {
		if marks := eye.Marks(h, eye.Legal); marks[dir] < marks[better] {
			return ExplainBreach(board, fourChance, h, dir, better), true
		}
	}
	return Explanation{}, false
}

// newEye returns one that is looking at a board.
func newEye(board grid.Board, fourChance float64) *habit.Eye[wideboard.Board] {
	eye := habit.NewEye(int(board.Rows))
	eye.Odds = twenty48.OddsOf(fourChance)
	eye.Look(wideboard.Of(&board))
	return eye
}

// keeps lets off a move that breaks a habit for the sake of a weightier one.
func (w Watch) keeps(eye *habit.Eye[wideboard.Board], board grid.Board) habit.Moves {
	eye.Corner = w.Corner
	eye.Look(wideboard.Of(&board))
	keeps := eye.Keeps(w.Habits)
	for h := range w.Habits.Each {
		keeps |= eye.Keeps(w.Habits | w.Held.Before(h))
	}
	return keeps
}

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

func (o *Outlook) bestKeeping() grid.Direction {
	best := o.keeps.First()
	for dir := range o.keeps.Each {
		if o.choices.compare(dir, best) > 0 {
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
