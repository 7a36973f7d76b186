package ntuple

import (
	"math/bits"
	"sync"

	"tilewise/internal/base/asset"
	"tilewise/logic/internal/bitboard"
	"tilewise/logic/internal/wideboard"
)

// Shipped returns the network that is built in. The first call loads it, which takes a moment.
var Shipped = sync.OnceValue(func() *Network {
	loaded, err := Read(asset.Open(asset.Weights))
	if err != nil {
		panic(err) // The weights ship with the app, and any test would meet this.
	}
	return loaded
})

// Downgrade returns a 4×4 board with the gaps between its largest tiles closed until the network knows them.
// That leaves the same moves legal. It fails for a board with fifteen different tiles.
func Downgrade(b *wideboard.Board) (small bitboard.Board, ok bool) {
	const side = 4
	if !b.Reaches(Largest + 1) {
		return b.Packed(), true
	}
	var present uint64
	for cell := range side * side {
		present |= 1 << b.At(cell/side, cell%side) &^ 1
	}
	if bits.OnesCount64(present) > Largest {
		return 0, false
	}
	var ranks [64]uint8
	for ceiling := Largest; present != 0; ceiling-- {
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
