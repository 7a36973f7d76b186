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

// smallModel is 4×4, valued in points still to come.
type smallModel struct {
	rows    *bitboard.Rows
	network *ntuple.Network
	stage   ntuple.Stage
}

func (m *smallModel) push(b bitboard.Board, into *options[bitboard.Board]) {
	var moves bitboard.Moves
	m.rows.Push(b, &moves)
	into.after = moves.After
	for dir, gained := range moves.Gained {
		into.gained[dir] = int64(gained)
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
func (m *smallModel) value(b bitboard.Board) int64 { return max(1, m.network.Value(m.stage, b)) }
func (*smallModel) lost() int64                    { return 0 }
func (*smallModel) hash(b bitboard.Board) uint64   { return mix(uint64(b)) }

func mix(x uint64) uint64 {
	high, low := bits.Mul64(x, 0x9e3779b97f4a7c15)
	return high ^ low
}

// toSmall returns a 4×4 board with the gaps between its largest tiles closed until a network knows them, and
// that network's stage. It fails for other sizes, and for a board with fifteen different tiles.
func toSmall(b *grid.Board) (small bitboard.Board, stage ntuple.Stage, ok bool) {
	var present uint64
	for _, piece := range b.All {
		present |= 1 << piece &^ 1
	}
	top, kinds, raceTop := bits.Len64(present)-1, bits.OnesCount64(present), int(ntuple.Race.Largest())
	if b.Rows != 4 || kinds >= bitboard.MaxExponent {
		return 0, stage, false
	}
	// The summit begins once the three largest tiles are each half the one before.
	if top > raceTop && present>>(top-2) == 0b111 || kinds > raceTop {
		stage = ntuple.Summit
	}
	var ranks [64]bitboard.Board
	for ceiling := stage.Largest(); present != 0; ceiling-- {
		exponent := bits.Len64(present) - 1
		present &^= 1 << exponent
		ceiling = min(ceiling, bitboard.Board(exponent))
		ranks[exponent] = ceiling
	}
	for cell, piece := range b.All {
		small |= ranks[piece] << (4 * (4*cell.Row + cell.Col))
	}
	return small, stage, true
}
