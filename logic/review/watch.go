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
	eye := w.eyeOn(board, fourChance)
	for h := range w.Habits.Each {
		if marks := eye.Marks(h, eye.Legal); marks[dir] < marks[better] {
			return ExplainBreach(board, fourChance, h, dir, better), true
		}
	}
	return Explanation{}, false
}

func (w Watch) eyeOn(board grid.Board, fourChance float64) *habit.Eye[wideboard.Board] {
	eye := newEye(board, fourChance)
	eye.Corner = w.Corner
	return eye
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
