package solver

import (
	"tilewise/logic/grid"
	"tilewise/logic/internal/bitboard"
	"tilewise/logic/internal/ntuple"
	"tilewise/logic/internal/search"
	"tilewise/logic/internal/wideboard"
)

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

func (m *smallModel) Push(b bitboard.Board, into *search.Options[bitboard.Board]) {
	var moves bitboard.Moves
	m.rows.Push(b, &moves)
	into.After = moves.After
	if m.scored {
		for dir, gained := range moves.Gained {
			into.Gained[dir] = int64(gained)
		}
	}
}

func (*smallModel) Spawns(b bitboard.Board, into []bitboard.Board) []bitboard.Board {
	for empties := b.Empties(); empties != 0; empties &= empties - 1 {
		two := empties & -empties
		into = append(into, b|two, b|two<<1)
	}
	return into
}

// Value is never below that of a lost game, which the network may guess for a board that it has not met.
func (m *smallModel) Value(b bitboard.Board) int64 {
	return max(1, m.network.Value(b)) * (safe / ntuple.Safe)
}

func (*smallModel) Lost() int64                  { return 0 }
func (*smallModel) Hash(b bitboard.Board) uint64 { return search.Mix(uint64(b)) }

// toSmall returns a board as the network sees it. It fails for other sizes than 4×4.
func toSmall(b *grid.Board) (small bitboard.Board, ok bool) {
	if b.Rows != 4 {
		return 0, false
	}
	return ntuple.Downgrade(new(wideboard.Of(b)))
}
