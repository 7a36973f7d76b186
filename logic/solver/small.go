package solver

import (
	"bytes"
	"math/bits"
	"sync"

	"tilewise/logic/grid"
	"tilewise/logic/solver/internal/bitboard"
	"tilewise/logic/solver/internal/ntuple"
	"tilewise/resources"
)

var network = sync.OnceValue(func() *ntuple.Network {
	loaded, err := ntuple.Read(bytes.NewReader(resources.Weights))
	if err != nil {
		panic(err) // The weights are embedded, and any test would meet this.
	}
	return loaded
})

// safe is the value of a board on which nothing can go wrong. It is finer than the network's own
// steps, so that averages lose nothing.
const safe = ntuple.Safe << 9

// smallModel is 4×4, valued by the chance of living on.
type smallModel struct {
	rows    *bitboard.Rows
	network *ntuple.Network
	// scored is true where the value of a move is its points, as in random playouts.
	scored bool
}

func (m *smallModel) push(b bitboard.Board, into *options[bitboard.Board]) {
	var moves bitboard.Moves
	m.rows.Push(b, &moves)
	into.after = moves.After
	if m.scored {
		for dir, gained := range moves.Gained {
			into.gained[dir] = int64(gained)
		}
	}
}

func (*smallModel) spawns(b bitboard.Board, into []bitboard.Board) []bitboard.Board {
	for empties := b.Empties(); empties != 0; empties &= empties - 1 {
		two := empties & -empties
		into = append(into, b|two, b|two<<1)
	}
	return into
}

// value is never below that of a lost game, which the network may guess for a board that it has not met.
func (m *smallModel) value(b bitboard.Board) int64 {
	return max(1, m.network.Value(b)) * (safe / ntuple.Safe)
}

func (*smallModel) lost() int64                  { return 0 }
func (*smallModel) hash(b bitboard.Board) uint64 { return mix(uint64(b)) }

func mix(x uint64) uint64 {
	high, low := bits.Mul64(x, 0x9e3779b97f4a7c15)
	return high ^ low
}

// toSmall returns a 4×4 board with the gaps between its largest tiles closed until the network knows them.
// That leaves the same moves legal. It fails for other sizes, and for a board with fifteen different tiles.
func toSmall(b *grid.Board) (small bitboard.Board, ok bool) {
	var present uint64
	for _, piece := range b.All {
		present |= 1 << piece &^ 1
	}
	if b.Rows != 4 || bits.OnesCount64(present) > ntuple.Largest {
		return 0, false
	}
	var ranks [64]bitboard.Board
	for ceiling := ntuple.Largest; present != 0; ceiling-- {
		exponent := bits.Len64(present) - 1
		present &^= 1 << exponent
		ceiling = min(ceiling, exponent)
		ranks[exponent] = bitboard.Board(ceiling)
	}
	for cell, piece := range b.All {
		small |= ranks[piece] << (4 * (4*cell.Row + cell.Col))
	}
	return small, true
}
