// Package solver finds good moves in 2048. It sees only a board, and never a game's dice.
package solver

import (
	"tilewise/logic/grid"
	"tilewise/logic/internal/bitboard"
	"tilewise/logic/internal/endgame"
	"tilewise/logic/internal/likeness"
	"tilewise/logic/internal/ntuple"
	"tilewise/logic/internal/search"
	"tilewise/logic/internal/survival"
	"tilewise/logic/internal/wideboard"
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

func newAdvice(values [4]int64, inPoints bool) Advice {
	advice := Advice{InPoints: inPoints}
	for dir, value := range values {
		if value == search.Blocked {
			continue
		}
		advice.Legal[dir] = true
		advice.Values[dir] = value
		if !advice.Live || value > advice.Values[advice.Best] {
			advice.Best, advice.Live = grid.Direction(dir), true
		}
	}
	return advice
}

// Solver is for one goroutine. The first 4×4 board of a stage that any solver sees loads its part of the
// network, and the first in each formation loads or computes its table. Both take a moment.
type Solver struct {
	strength Strength
	odds     twenty48.Odds
	// These value a 4×4 board differently, so each has its own cache.
	opening, small, inSnake, finish *search.Search[bitboard.Board]

	large    [twenty48.MaxSize + 1]*search.Search[wideboard.Board]
	survival [twenty48.MaxSize + 1]*survival.Search
	endgames endgame.Reader
	likeness likeness.Reader
	outlook  outlook
}

// New returns a solver for the standard odds, which has nothing loaded yet.
func New(strength Strength) *Solver { return NewForOdds(strength, twenty48.StandardFourChance) }

// NewForOdds is New for a game in which a new tile is a 4 with a chance from 0 to 1.
func NewForOdds(strength Strength, fourChance float64) *Solver {
	odds := twenty48.OddsOf(fourChance)
	endgames := endgame.Reader{Shelf: &endgame.Shared, Odds: odds}
	return &Solver{strength: strength, odds: odds, endgames: endgames}
}

// isThorough reports whether the solver computes tables, and checks its moves for a death nearby.
func (s *Solver) isThorough() bool { return s.strength == Normal || s.strength == Deep }

// Move returns the best move in a state of 2048, or false if it is over.
func (s *Solver) Move(state grid.State) (grid.Move, bool) {
	advice := s.Choose(state.Board())
	return grid.Move{Dir: advice.Best}, advice.Live
}

// Choose does only the work that it takes to find the best direction. The others' values may come
// from a shallower search, so they do not say how much worse those are.
func (s *Solver) Choose(b grid.Board) Advice { return s.advise(&b, search.Contenders) }

// Advise searches every direction equally deep, so that the values can be compared.
func (s *Solver) Advise(b grid.Board) Advice { return s.advise(&b, search.AllDirections) }

func (s *Solver) advise(b *grid.Board, wanted search.Breadth) Advice {
	return s.shunSureDeath(b, s.value(b, wanted))
}

func (s *Solver) value(b *grid.Board, wanted search.Breadth) Advice {
	small, fits := toSmall(b)
	switch {
	case s.strength == MonteCarlo && fits:
		return monteCarlo(bitboard.Table(), bitboard.Points, small, s.odds)
	case s.strength == MonteCarlo:
		return monteCarlo(&wideboard.Rules{Size: int(b.Rows)}, wideboard.Points, wideboard.Of(b), s.odds)
	case !fits:
		return s.adviseLarge(b, wanted)
	}
	if values, isKnown := s.valueFormation(b, small, wanted); isKnown {
		// A move's own points would upset a table's order wherever the chance is small.
		return s.inPoints(b, values, [4]int64{})
	}
	values := s.searchWarily(b, wanted, smallCeiling, func(breadth search.Breadth) [4]int64 {
		return s.searchSmall(small, s.strength.smallDepth(small), breadth)
	})
	return s.inPoints(b, allWithSearch(values), ownPoints(b))
}

// allWithSearch turns the search's values into each direction's chance of living on.
func allWithSearch(values [4]int64) [4]int64 {
	for dir, value := range values {
		if value != search.Blocked {
			values[dir] = withSearch(value)
		}
	}
	return values
}

func (s *Solver) searchSmall(b bitboard.Board, depth int, wanted search.Breadth) [4]int64 {
	return s.searchFrom(b).Root(b, depth, wanted)
}

// searchFrom returns the search that suits a 4×4 board.
func (s *Solver) searchFrom(b bitboard.Board) *search.Search[bitboard.Board] {
	if ntuple.IsOpening(b) {
		if s.opening == nil {
			m := &openingModel{smallModel{Rows: bitboard.Table(), network: ntuple.Shipped()}}
			s.opening = search.New(m, s.odds, openingMargins, s.strength.cacheBits())
		}
		return s.opening
	}
	kept, isSnake := &s.small, ntuple.IsSnake(b)
	if isSnake {
		kept = &s.inSnake
	}
	if *kept == nil {
		m := &smallModel{Rows: bitboard.Table(), network: ntuple.Shipped(), shunsSnakes: !isSnake}
		*kept = search.New(m, s.odds, smallMargins, s.strength.cacheBits())
	}
	return *kept
}

func (s *Solver) adviseLarge(b *grid.Board, wanted search.Breadth) Advice {
	if s.large[b.Rows] == nil {
		model := modelFor(int(b.Rows))
		s.large[b.Rows] = search.New(model, s.odds, largeMargins, s.strength.cacheBits()-2)
	}
	values := s.searchWarily(b, wanted, largeCeiling, func(breadth search.Breadth) [4]int64 {
		return s.large[b.Rows].Root(wideboard.Of(b), s.strength.largeDepth(b), breadth)
	})
	return newAdvice(values, false)
}

func modelFor(size int) search.Model[wideboard.Board] {
	m := newLargeModel(size)
	if size == snakeSize {
		return &snakeModel{largeModel: m}
	}
	return m
}
