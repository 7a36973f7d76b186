// Package solver finds good moves in 2048. It sees only a board, and never a game's dice.
package solver

import (
	"math/bits"

	"tilewise/logic/grid"
	"tilewise/logic/solver/internal/bitboard"
	"tilewise/logic/solver/internal/ntuple"
	"tilewise/logic/twenty48"
)

// Advice is how the four directions compare.
type Advice struct {
	Legal [4]bool
	// Values are higher for better moves. If InPoints, they are the points expected from here on.
	Values   [4]int64
	InPoints bool
	// Best is the first direction with the highest value. Live is false if none is legal.
	Best grid.Direction
	Live bool
}

// Solver is for one goroutine. The first 4×4 board that any solver sees loads the network, which takes a moment.
type Solver struct {
	strength Strength
	small    [ntuple.Stages]*search[bitboard.Board]
	large    [twenty48.MaxSize + 1]*search[largeBoard]
}

// New returns a solver that has nothing loaded yet.
func New(strength Strength) *Solver { return &Solver{strength: strength} }

// Move returns the best move in a state of 2048, or false if it is over.
func (s *Solver) Move(state grid.State) (grid.Move, bool) {
	advice := s.Advise(state.Board())
	return grid.Move{Dir: advice.Best}, advice.Live
}

// Advise values each direction on a board of 2048.
func (s *Solver) Advise(b grid.Board) (advice Advice) {
	if small, stage, fits := toSmall(&b); fits {
		advice.Values, advice.InPoints = s.adviseSmall(small, stage), true
	} else {
		advice.Values, advice.InPoints = s.adviseLarge(&b), s.strength == MonteCarlo
	}
	for dir, value := range advice.Values {
		if advice.Legal[dir] = value != blocked; !advice.Legal[dir] {
			advice.Values[dir] = 0
		} else if !advice.Live || value > advice.Values[advice.Best] {
			advice.Best, advice.Live = grid.Direction(dir), true
		}
	}
	return advice
}

func (s *Solver) adviseSmall(b bitboard.Board, stage ntuple.Stage) [4]int64 {
	if s.strength == MonteCarlo {
		return monteCarlo(&smallModel{rows: bitboard.Table()}, b)
	}
	if s.small[stage] == nil {
		s.small[stage] = newSearch(&smallModel{bitboard.Table(), network(), stage}, smallMargins, s.strength.cacheBits())
	}
	return s.small[stage].root(b, s.strength.smallDepth(bits.OnesCount16(b.Present()>>4)))
}

func (s *Solver) adviseLarge(b *grid.Board) [4]int64 {
	if s.large[b.Rows] == nil {
		m := newLargeModel(int(b.Rows))
		m.scored = s.strength == MonteCarlo
		s.large[b.Rows] = newSearch(m, largeMargins, s.strength.cacheBits()-2)
	}
	if s.strength == MonteCarlo {
		return monteCarlo(s.large[b.Rows].model, toLarge(b))
	}
	return s.large[b.Rows].root(toLarge(b), s.strength.largeDepth(b.Count(grid.Empty)))
}
