package solver

import (
	"sync"

	"tilewise/internal/base/asset"
	"tilewise/logic/grid"
	"tilewise/logic/internal/bitboard"
	"tilewise/logic/internal/endgame"
	"tilewise/logic/internal/search"
	"tilewise/logic/twenty48"
)

var digests = sync.OnceValue(func() endgame.Digests {
	loaded, err := endgame.ReadDigests(asset.Open(asset.Digests))
	if err != nil {
		panic(err) // The digests ship with the app, and any test would meet this.
	}
	return loaded
})

const (
	// smallestTarget is a 64. With anything less, the search does better by shifting the held tiles.
	smallestTarget = 6
	// largestSeenTarget is a 128. The network sees a larger one halved, and so takes it for too easy.
	largestSeenTarget = 7
	// doubt is how much more than a table's chance the search must promise before a formation is given up.
	doubt = safe / 20
	// doubtOffTheEdge is the same where no edge is full. The network seldom meets those, and overrates them.
	doubtOffTheEdge = safe / 4
	// unprovenShare takes just enough from a move that a table lacks to rank it after the best one.
	unprovenShare = 2000
)

func (s *Solver) findDigested(b *grid.Board) (endgame.Chances, bool) {
	if !s.isThorough() || s.odds != twenty48.StandardOdds {
		return endgame.Chances{}, false
	}
	return digests().Chances(b)
}

// valueDigested ranks the directions as a digest does. Its chances reach only to the next merge,
// so the search says what the best one is worth.
func (s *Solver) valueDigested(b *grid.Board, small bitboard.Board, wanted search.Breadth) ([4]int64, bool) {
	chances, found := s.findDigested(b)
	if !found {
		return [4]int64{}, false
	}
	glance := search.Highest(s.searchSmall(small, 1, search.AllDirections))
	if glance > valueOfChance(chances.Best())+doubt {
		return [4]int64{}, false
	}
	return s.fillIn(&chances, max(withSearch(glance), unprovenShare), small, wanted), true
}

// valueEndgame values the directions by their exact chances. It fails outside an endgame, and in a
// formation so poor that moving the large tiles promises clearly more.
func (s *Solver) valueEndgame(b *grid.Board, small bitboard.Board, wanted search.Breadth) ([4]int64, bool) {
	if !s.isThorough() {
		return [4]int64{}, false
	}
	position, found := endgame.Find(b)
	if !found || position.Target() < smallestTarget {
		s.endgames.Leave()
		return [4]int64{}, false
	}
	chances := s.endgames.Chances(&position)
	best := valueOfChance(chances.Best())
	if best == 0 || s.promisesMore(small, position.Formation, best) {
		return [4]int64{}, false
	}
	return s.fillIn(&chances, best, small, wanted), true
}

// promisesMore reports whether the search can be trusted to do better than a formation's exact chance.
func (s *Solver) promisesMore(small bitboard.Board, f endgame.Formation, chance int64) bool {
	if f.Target() > largestSeenTarget {
		return false
	}
	toBeat := chance + doubt
	if !f.HoldsAnEdge() {
		toBeat = chance + doubtOffTheEdge
	}
	// A glance settles most boards, and spares the full search.
	return search.Highest(s.searchSmall(small, 1, search.AllDirections)) > toBeat &&
		search.Highest(s.searchSmall(small, s.strength.smallDepth(small), search.Contenders)) > toBeat
}

// fillIn gives the best chance a value, and the others their share of it. A move that the table
// lacks loses the share that the search sees it lose.
func (s *Solver) fillIn(
	chances *endgame.Chances,
	best int64,
	small bitboard.Board,
	wanted search.Breadth,
) [4]int64 {
	depth := 1
	if wanted == search.AllDirections {
		depth = s.strength.smallDepth(small)
	}
	values := allWithSearch(s.searchSmall(small, depth, search.AllDirections))
	searchBest := max(1, search.Highest(values))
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
