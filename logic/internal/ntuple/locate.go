package ntuple

import (
	"math/bits"
	"slices"
	"sync"

	"tilewise/logic/grid"
	"tilewise/logic/internal/bitboard"
)

// seenBytes hold the first three rows of a board. No shape reaches further.
const seenBytes = 6

// shares has the part that two cells have in the place of each tuple, with two tuples in a word.
type shares [len(shapes) / 2]uint64

// allShares go by a byte of the board, and the two tiles in it.
var allShares = sync.OnceValue(func() *[seenBytes][256]shares {
	all := new([seenBytes][256]shares)
	for i, shape := range shapes {
		unit := uint64(1) << (32 * (i % 2))
		for _, cell := range slices.Backward(shape.cells) {
			for pair := range all[cell/2] {
				tile := bitboard.Board(pair).At(int(cell % 2))
				all[cell/2][pair][i/2] += uint64(shape.view[tile]) * unit
			}
			unit *= uint64(shape.view[len(shape.view)-1] + 1)
		}
	}
	return all
})

// locateInGo turns the board and not the tuples, and adds up what each byte gives to all of them at once.
func (tuples *layout) locateInGo(b bitboard.Board, into *Places) {
	all := allShares()
	for s, image := range imagesOf(b) {
		a, b, c := &all[0][uint8(image)], &all[1][uint8(image>>8)], &all[2][uint8(image>>16)]
		d, e, f := &all[3][uint8(image>>24)], &all[4][uint8(image>>32)], &all[5][uint8(image>>40)]
		place := func(i int) {
			two := a[i] + b[i] + c[i] + d[i] + e[i] + f[i]
			into[2*i*symmetries+s] = tuples[2*i].start[0] + uint32(two)
			into[(2*i+1)*symmetries+s] = tuples[2*i+1].start[0] + uint32(two>>32)
		}
		// A loop here would take half as long again.
		place(0)
		place(1)
		place(2)
		place(3)
		place(4)
		place(5)
		place(6)
	}
}

// imagesOf returns what each symmetry of a tuple reads, with the tiles on the tuple's own cells.
func imagesOf(b bitboard.Board) (images [symmetries]bitboard.Board) {
	const evenCells = 0x0f0f_0f0f_0f0f_0f0f
	images[0], images[grid.Transpose] = b, b.Transpose()
	for _, s := range [...]grid.Symmetry{0, grid.Transpose} {
		backward := bitboard.Board(bits.ReverseBytes64(uint64(images[s])))
		halfTurned := backward&evenCells<<4 | backward>>4&evenCells
		images[s|grid.FlipRows] = flipRows(images[s])
		images[s|grid.FlipColumns] = flipRows(halfTurned)
		images[s|grid.FlipRows|grid.FlipColumns] = halfTurned
	}
	return images
}

func flipRows(b bitboard.Board) bitboard.Board {
	const second = 0xffff_0000
	return b<<48 | b&second<<16 | b>>16&second | b>>48
}
