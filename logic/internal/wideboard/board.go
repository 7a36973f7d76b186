// Package wideboard plays 2048 of any size, with any tiles, on a word for each row.
package wideboard

import (
	"math/bits"
	"math/rand/v2"

	"tilewise/logic/grid"
	"tilewise/logic/twenty48"
)

// Board holds a row in each word, and an exponent in each byte. It does not know its size.
type Board [twenty48.MaxSize]uint64

// eachCell has a 1 in every cell of a row.
const eachCell = 0x0101010101010101

// Of returns the tiles of a board of 2048.
func Of(b *grid.Board) (wide Board) {
	for cell, piece := range b.All {
		wide[cell.Row] |= uint64(piece) << (8 * cell.Col)
	}
	return wide
}

// Grid is the reverse of Of.
func (b *Board) Grid(size int) grid.Board {
	board := grid.Board{Rows: int8(size), Cols: int8(size)}
	for cell := range board.All {
		board.Set(cell, grid.Piece(b.At(int(cell.Row), int(cell.Col))))
	}
	return board
}

// At returns the exponent in a cell.
func (b *Board) At(row, col int) uint8 { return uint8(b[row] >> (8 * col)) }

// Set puts an exponent in a cell.
func (b *Board) Set(row, col int, exponent uint8) {
	b[row] = b[row]&^(0xff<<(8*col)) | uint64(exponent)<<(8*col)
}

// Equal is ==, without the call into the runtime that an array of this size takes.
func (b *Board) Equal(o *Board) bool {
	return (b[0]^o[0])|(b[1]^o[1])|(b[2]^o[2])|(b[3]^o[3])|(b[4]^o[4])|(b[5]^o[5]) == 0
}

// Top returns the largest exponent.
func (b *Board) Top() (top uint8) {
	for _, cells := range b {
		for ; cells != 0; cells >>= 8 {
			top = max(top, uint8(cells))
		}
	}
	return top
}

// Reaches reports whether some cell has at least an exponent, which is not 0. It is quicker than Top.
func (b *Board) Reaches(exponent uint8) bool {
	// The sum carries into a cell's top bit only from that exponent on.
	toCarry := uint64(0x80-exponent) * eachCell
	var sums uint64
	for _, cells := range b {
		sums |= cells + toCarry
	}
	return sums&(0x80*eachCell) != 0
}

// HasTopInCorner is twenty48.HasTopInCorner, at the speed that a search needs.
func (b *Board) HasTopInCorner(size int) bool {
	last := size - 1
	return max(b.At(0, 0), b.At(0, last), b.At(last, 0), b.At(last, last)) == b.Top()
}

// Sum adds up the tiles.
func (b *Board) Sum() int64 { return b.SumAbove(0) }

// SumAbove adds up the tiles whose exponent is larger than a given one.
func (b *Board) SumAbove(exponent uint8) (sum int64) {
	for _, cells := range b {
		for ; cells != 0; cells >>= 8 {
			if uint8(cells) > exponent {
				sum += 1 << uint8(cells)
			}
		}
	}
	return sum
}

// Points is the score of a game that made all of a board's tiles from 2s. A move adds to it what it scores.
func Points(b Board) (points int64) {
	for _, cells := range b {
		for ; cells != 0; cells >>= 8 {
			points += max(0, int64(uint8(cells))-1) << uint8(cells)
		}
	}
	return points
}

// Empties counts the empty cells.
func (b *Board) Empties(size int) int {
	empties := size * size
	for _, cells := range b[:size] {
		empties -= bits.OnesCount64(filled(cells))
	}
	return empties
}

// Runs counts the runs of equal tiles that touch, along the rows or along the columns, whichever has more.
// Each is a merge that no new tile can prevent.
func (b *Board) Runs(size int) int {
	var across, along int
	var above, likeAbove uint64
	for _, cells := range b[:size] {
		tiles, wasLike := filled(cells), likeAbove
		likeNext := tiles &^ filled(cells^cells>>8)
		likeAbove = tiles &^ filled(cells^above)
		across += bits.OnesCount64(likeNext &^ (likeNext << 8))
		along += bits.OnesCount64(likeAbove &^ wasLike)
		above = cells
	}
	return max(across, along)
}

// filled sets the top bit of each cell that is not empty, as only there does the sum carry into it.
func filled(cells uint64) uint64 { return (cells + 0x7f*eachCell) & (0x80 * eachCell) }

// Spawn adds a new tile. The board must have room. The coach's verdicts rest on seeded trials, so the
// draws must not change.
func (b *Board) Spawn(size int, odds twenty48.Odds, random *rand.Rand) {
	tile := uint8(1)
	if random.Int64N(twenty48.WholeOdds) < odds.Fours() {
		tile = 2
	}
	for {
		cell := random.IntN(size * size)
		if b.At(cell/size, cell%size) == 0 {
			b.Set(cell/size, cell%size, tile)
			return
		}
	}
}
