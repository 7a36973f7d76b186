package match3

import "tilewise/logic/grid"

// Story tells a turn.
type Story struct {
	Phases []grid.Phase
	// Standings has one for each phase.
	Standings []Standing
	Waves     []Wave
	// Delivered has the exits that fruit left by, and Grown the cell that moss took, if any.
	Delivered, Grown []grid.Cell
	Shuffled         bool
}

// Standing is how a game stands once a phase has run.
type Standing struct {
	Score int64
	// Moves counts those that are spent, in play or in the finale of a win.
	Moves int
	Goals []Goal
	// Wave is the number of the wave that the phase clears, from 1, or else 0.
	Wave int
	// Won is true in the finale.
	Won bool
}

// Tell returns the story of a move in a match-3 state. It is empty if the move cannot be played.
func Tell(before grid.State, m grid.Move) (told Story) {
	if s, isMatch3 := before.(*state); isMatch3 {
		s.play(m, &told)
	}
	return told
}
