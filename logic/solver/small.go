package solver

import (
	"tilewise/logic/grid"
	"tilewise/logic/internal/bitboard"
	"tilewise/logic/internal/ntuple"
	"tilewise/logic/internal/wideboard"
)

// safe is the value of a board on which nothing can go wrong. It is finer than the network's own
// steps, so that averages lose nothing.
const safe = ntuple.Safe << 9

// snakeWorth is a step of the network's value, on a board that would begin a snake. That is milder than in
// training, as a block is not worth a large risk at any one move.
const snakeWorth = safe / ntuple.Safe * 92 / 100

// smallModel is 4×4, valued by the chance of living on.
type smallModel struct {
	*bitboard.Rows
	network *ntuple.Network
	// shunsSnakes is false for a search that begins in one.
	shunsSnakes bool
}

// Value is never below that of a lost game, which the network may guess for a board that it has not met.
func (m *smallModel) Value(b bitboard.Board) int64 {
	value := max(1, m.network.Value(b))
	if m.shunsSnakes && ntuple.IsSnake(b) {
		return value * snakeWorth
	}
	return value * (safe / ntuple.Safe)
}

func (*smallModel) Lost() int64 { return 0 }

// openingModel is 4×4 until the largest tiles are worth guarding.
type openingModel struct{ smallModel }

func (m *openingModel) Value(b bitboard.Board) int64 {
	return max(1, m.network.OpeningValue(b)) * (safe / ntuple.Safe)
}

// toSmall returns a board as the network sees it. It fails for other sizes than 4×4.
func toSmall(b *grid.Board) (small bitboard.Board, ok bool) {
	if b.Rows != 4 {
		return 0, false
	}
	return ntuple.Downgrade(new(wideboard.Of(b)))
}
