package ntuple

import (
	"io"
	"math/bits"
	"sync"

	"tilewise/internal/base/asset"
	"tilewise/logic/internal/bitboard"
	"tilewise/logic/internal/wideboard"
)

// Shipped returns the network that is built in.
var Shipped = sync.OnceValue(func() *Network {
	return New(func(name string) io.Reader { return asset.Open(asset.Solver + name) })
})

// Downgrade returns a 4×4 board with the gaps between its largest tiles closed until the network knows them.
// That leaves the same moves legal. It fails if there are too few gaps.
func Downgrade(b *wideboard.Board) (small bitboard.Board, ok bool) {
	const side = 4
	if !b.Reaches(bitboard.MaxExponent) {
		return b.Packed(), true
	}
	var present, repeated uint64
	for cell := range side * side {
		tile := uint64(1) << b.At(cell/side, cell%side) &^ 1
		repeated |= present & tile
		present |= tile
	}
	ceiling := bitboard.MaxExponent
	if isTopRepeated := bits.Len64(repeated) == bits.Len64(present); isTopRepeated {
		ceiling-- // Their merge needs room.
	}
	if bits.OnesCount64(present) > ceiling {
		return 0, false
	}
	var ranks [64]uint8
	for ; present != 0; ceiling-- {
		exponent := bits.Len64(present) - 1
		present &^= 1 << exponent
		ceiling = min(ceiling, exponent)
		ranks[exponent] = uint8(ceiling)
	}
	for cell := range side * side {
		small |= bitboard.Board(ranks[b.At(cell/side, cell%side)]) << (4 * cell)
	}
	return small, true
}
