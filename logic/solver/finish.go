package solver

import (
	"tilewise/logic/grid"
	"tilewise/logic/internal/bitboard"
	"tilewise/logic/internal/endgame"
	"tilewise/logic/internal/ntuple"
	"tilewise/logic/internal/search"
	"tilewise/logic/twenty48"
)

// A table counts a move that shifts a held tile as lost. But in the last few moves before a new largest tile, such
// a move may start the chain of merges that clears the board, and then their order no longer matters.

const (
	// A finish begins so far short of the sum that makes a tile of at least 16384.
	finishSum, leastFinish = 16, 16384
	// A board is cramped or clear by how many tiles it has from 32 up.
	crampedTiles, clearTiles, smallestLarge = 9, 7, 5
	clearValue                              = safe / 100 * 97
	// finishDepth reaches the end of most chains.
	finishDepth = 8
	// finishDoubt is how much more than a table's chance the search must promise.
	finishDoubt = safe / 100 * 3
)

// finishMargins are wide, as the move that starts a chain looks poor until the chain has run.
var finishMargins = search.Margins{Inner: safe / 4}

// finishModel ends the search on a board that is clear. The network has no faith in large tiles that lie
// about, but with so much room the solver nearly always merges them.
type finishModel struct{ smallModel }

func (m *finishModel) Value(b bitboard.Board) int64 {
	switch count := countLarge(b); {
	case count <= clearTiles:
		return clearValue
	case count < crampedTiles:
		return min(clearValue, withSearch(m.smallModel.Value(b)))
	}
	return m.smallModel.Value(b)
}

// Spawns has none for a clear board, whose value is final.
func (m *finishModel) Spawns(b bitboard.Board, into []bitboard.Board) []bitboard.Board {
	if countLarge(b) <= clearTiles {
		return into
	}
	return m.smallModel.Spawns(b, into)
}

func countLarge(b bitboard.Board) (count int) {
	for ; b != 0; b >>= 4 {
		if b.At(0) >= smallestLarge {
			count++
		}
	}
	return count
}

func isFinishing(b *grid.Board, small bitboard.Board) bool {
	goal := 2 * twenty48.TopTile(*b)
	return goal >= leastFinish && int64(small.Sum()) >= goal-finishSum
}

// Finish estimates how often, from 0 to 1, the solver makes the next tile after each direction. It fails unless
// the tiles of a 4×4 board all but add up to that.
func (s *Solver) Finish(b grid.Board) (chances [4]float64, isFinish bool) {
	small, fits := toSmall(&b)
	if !fits || !isFinishing(&b, small) {
		return chances, false
	}
	for dir, value := range s.searchFinish(small) {
		chances[dir] = min(1, float64(max(0, value))/safe)
	}
	return chances, true
}

func (s *Solver) searchFinish(small bitboard.Board) [4]int64 {
	const cacheBits = 16
	if s.finish == nil {
		m := &finishModel{smallModel{Rows: bitboard.Table(), network: ntuple.Shipped()}}
		s.finish = search.New(m, s.odds, finishMargins, cacheBits)
	}
	return s.finish.Root(small, finishDepth, search.AllDirections)
}

// valueFinish takes the chance of a wide table, if any. It fails outside a finish, and where a table promises as
// much as the search does.
func (s *Solver) valueFinish(b *grid.Board, small bitboard.Board, held endgame.Chance) ([4]int64, bool) {
	// With more room every move has the same value here, and it is for the network to find the way.
	if !s.isThorough() || !isFinishing(b, small) || countLarge(small) < crampedTiles {
		return [4]int64{}, false
	}
	// The tables of scattered tiles are too many to compute, and promise little.
	if position, isEndgame := endgame.Find(b); held == 0 && isEndgame && position.FillsACorner() {
		chances, _ := s.findEndgame(b)
		held = chances.Best()
	}
	values := s.searchFinish(small)
	return values, search.Highest(values) > valueOfChance(held)+finishDoubt
}
