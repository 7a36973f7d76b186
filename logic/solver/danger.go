package solver

import (
	"math"
	"slices"

	"tilewise/logic/grid"
	"tilewise/logic/internal/search"
	"tilewise/logic/internal/survival"
	"tilewise/logic/internal/wideboard"
)

// A search stops once one move is well ahead, and follows a rare tile less far than a common one. So it can
// miss a death that is only a few moves off. These checks look for one exactly.

// toValue turns a chance of living through the next tiles into the most that a move can be worth.
type toValue func(survival.Chance) int64

// smallCeiling is for the network's values, which are themselves chances of living.
func smallCeiling(c survival.Chance) int64 { return int64(c.Share() * safe) }

// largeCeiling counts a risk as the search does one that it sees.
func largeCeiling(c survival.Chance) int64 { return int64((1 - c.Share()) * largeLost) }

func (s *Solver) survivalOn(b *grid.Board) *survival.Search {
	if s.survival[b.Rows] == nil {
		s.survival[b.Rows] = survival.New(int(b.Rows), s.odds)
	}
	return s.survival[b.Rows]
}

// searchWarily checks the move that a search has chosen. If that is in more danger than its value allows,
// all directions are searched in full, and each is held to its ceiling.
func (s *Solver) searchWarily(
	b *grid.Board,
	wanted search.Breadth,
	most toValue,
	searchFor func(search.Breadth) [4]int64,
) [4]int64 {
	values := searchFor(wanted)
	if isOver := search.Highest(values) == search.Blocked; isOver || !s.isThorough() {
		return values
	}
	exact := s.survivalOn(b)
	options := exact.After(wideboard.Of(b))
	ceilingOf := func(dir int) int64 {
		if living := exact.Through(options[dir], survival.Horizon); living < survival.Sure {
			return most(living)
		}
		return math.MaxInt64
	}
	if wanted == search.Contenders {
		leader := slices.Index(values[:], search.Highest(values))
		if values[leader] <= ceilingOf(leader) {
			return values
		}
		values = searchFor(search.AllDirections)
	}
	highest := search.Highest(values)
	for dir, value := range values {
		if value == search.Blocked {
			continue
		}
		if ceiling := ceilingOf(dir); value > ceiling {
			// A little of its lag stays, so that moves in equal danger keep their order.
			const lagShare = 64
			values[dir] = max(most(0), ceiling-(highest-value)/lagShare)
		}
	}
	return values
}

// shunSureDeath ranks a move that must soon die below each that can last longer. Values alone may not: a
// table sees no further than its merge, and in a hopeless game a move's own points outweigh its chance.
func (s *Solver) shunSureDeath(b *grid.Board, advice Advice) Advice {
	if !s.isThorough() || !advice.Live {
		return advice
	}
	exact := s.survivalOn(b)
	options := exact.After(wideboard.Of(b))
	if exact.LongestLife(options[advice.Best]) == survival.Horizon {
		return advice
	}
	values := [4]int64{search.Blocked, search.Blocked, search.Blocked, search.Blocked}
	var lives [4]int
	for dir, isLegal := range advice.Legal {
		if isLegal {
			lives[dir] = exact.LongestLife(options[dir])
		}
	}
	for life := range survival.Horizon + 1 {
		bestOfShorter := search.Highest(values)
		for dir, isLegal := range advice.Legal {
			if isLegal && lives[dir] == life {
				values[dir] = max(advice.Values[dir], bestOfShorter+1)
			}
		}
	}
	return newAdvice(values, advice.InPoints)
}
