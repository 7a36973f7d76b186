package solver

import (
	"tilewise/logic/grid"
	"tilewise/logic/internal/bitboard"
	"tilewise/logic/internal/endgame"
	"tilewise/logic/internal/search"
	"tilewise/logic/twenty48"
)

const (
	// smallestTarget is a 64. With anything less, the search does better by shifting the held tiles.
	smallestTarget = 6
	// smallestWideTarget is a 256. With ten cells free, the search is as sure of anything less as a table is.
	smallestWideTarget = 8
	// doubt is how much more than a table's chance the search must promise before a formation is given up.
	doubt = safe / 10
	// lastStretch is the sum from which a game is nearly always lost short of 65536. The network's values are then
	// for the moves that it may still last, and would have it give up its one chance to last a little longer.
	lastStretch = 65536 - 1024
	// leastValue keeps a table's order in whole points, where a game is all but hopeless or the network thinks so.
	leastValue = safe / 50
	// unprovenShare takes just enough from a move that a table lacks to rank it after the best one.
	unprovenShare = 2000
)

// valueFormation fails on a board that no table knows, and where the search promises clearly more.
func (s *Solver) valueFormation(b *grid.Board, small bitboard.Board, wanted search.Breadth) ([4]int64, bool) {
	wide, isWide := s.findWide(b)
	if values, isFinish := s.valueFinish(b, small, wide.Best()); isFinish {
		return values, true
	}
	if isWide && !s.promisesMore(small, &wide) {
		// A wide table reaches only to the next merge, so the search says what its best move is worth.
		return s.fillIn(&wide, withSearch(s.glance(small)), small, wanted), true
	}
	return s.valueEndgame(b, small, wanted)
}

// findWide asks the digests and, where play has left their ways, the likeness of their table.
func (s *Solver) findWide(b *grid.Board) (endgame.Chances, bool) {
	if s.odds != twenty48.StandardOdds {
		return endgame.Chances{}, false
	}
	if chances, found := endgame.Shipped.Chances(b); found {
		return chances, true
	}
	// To the likeness any merge is a win, so only the search can keep the formation through one.
	position, shape, found := endgame.FindWide(b)
	if !found || !s.isThorough() || position.Target() < smallestWideTarget || position.MayMerge() {
		return endgame.Chances{}, false
	}
	chances := s.likeness.Chances(&position, shape)
	return chances, chances.Best() > 0
}

// findEndgame computes the table of a board with at most eight free cells.
func (s *Solver) findEndgame(b *grid.Board) (endgame.Chances, bool) {
	position, found := endgame.Find(b)
	if !found || !s.isThorough() || position.Target() < smallestTarget {
		s.endgames.Leave()
		return endgame.Chances{}, false
	}
	chances := s.endgames.Chances(&position)
	return chances, chances.Best() > 0
}

// valueEndgame values the directions by their exact chances. It fails outside an endgame, and in a
// formation so poor that moving the large tiles promises clearly more.
func (s *Solver) valueEndgame(b *grid.Board, small bitboard.Board, wanted search.Breadth) ([4]int64, bool) {
	chances, found := s.findEndgame(b)
	if !found || s.promisesMore(small, &chances) {
		return [4]int64{}, false
	}
	return s.fillIn(&chances, valueOfChance(chances.Best()), small, wanted), true
}

// promisesMore reports whether the search can be trusted to do better than a table.
func (s *Solver) promisesMore(small bitboard.Board, chances *endgame.Chances) bool {
	if small.Sum() >= lastStretch {
		return false
	}
	toBeat := valueOfChance(chances.Best()) + doubt
	// A glance settles most boards, and spares the full search.
	return s.glance(small) > toBeat &&
		search.Highest(s.searchSmall(small, s.strength.smallDepth(small), search.Contenders)) > toBeat
}

func (s *Solver) glance(small bitboard.Board) int64 {
	return search.Highest(s.searchSmall(small, s.strength.glanceDepth(), search.AllDirections))
}

// fillIn gives the best chance a value, and the others their share of it. A move that the table
// lacks loses the share that the search sees it lose.
func (s *Solver) fillIn(
	chances *endgame.Chances,
	best int64,
	small bitboard.Board,
	wanted search.Breadth,
) [4]int64 {
	depth := s.strength.glanceDepth()
	if wanted == search.AllDirections {
		depth = s.strength.smallDepth(small)
	}
	values := allWithSearch(s.searchSmall(small, depth, search.AllDirections))
	best, searchBest := max(best, leastValue), max(1, search.Highest(values))
	for dir, value := range values {
		if chances.Known[dir] {
			values[dir] = best * int64(chances.Of[dir]) / int64(chances.Best())
		} else if value != search.Blocked {
			values[dir] = best*value/searchBest - best/unprovenShare
		}
	}
	return values
}

func valueOfChance(chance endgame.Chance) int64 { return int64(chance) * safe / int64(endgame.Sure) }
