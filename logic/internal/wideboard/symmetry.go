package wideboard

import (
	"math/bits"
	"slices"

	"tilewise/logic/grid"
)

// symmetry is a way to turn or mirror a board: any of the three below, in their order. Zero leaves it be.
type symmetry uint8

const (
	flipRows symmetry = 1 << iota
	flipColumns
	transpose

	symmetries
)

func (b *Board) turned(size int, s symmetry) Board {
	turned := *b
	if s&flipRows != 0 {
		slices.Reverse(turned[:size])
	}
	if s&flipColumns != 0 {
		for row := range size {
			turned[row] = Reverse(turned[row], size)
		}
	}
	if s&transpose != 0 {
		return turned.Transposed()
	}
	return turned
}

// Upright returns the board turned so that its large tiles lie along the top, the largest to the left.
// All of a board's mirror images have the same upright one.
func (b *Board) Upright(size int) Board {
	upright, _ := b.upright(size)
	return upright
}

// UprightOrder returns the board's cells in the order in which they are read once it is upright.
func (b *Board) UprightOrder(size int) (cells []grid.Cell) {
	var places Board
	for i := range size * size {
		places.Set(i/size, i%size, uint8(i))
	}
	_, s := b.upright(size)
	places = places.turned(size, s)
	for i := range size * size {
		place := int(places.At(i/size, i%size))
		cells = append(cells, grid.Cell{Row: int8(place / size), Col: int8(place % size)})
	}
	return cells
}

func (b *Board) upright(size int) (upright Board, way symmetry) {
	// Each is the weight of the tiles, times their distance from an edge.
	var fromTop, fromLeft, total int64
	for row, cells := range b[:size] {
		for col := int64(0); cells != 0; col, cells = col+1, cells>>8 {
			weight := int64(1) << uint8(cells) &^ 1
			fromTop += weight * int64(row)
			fromLeft += weight * col
			total += weight
		}
	}
	down := [2]int64{fromTop, total*int64(size-1) - fromTop}
	across := [2]int64{fromLeft, total*int64(size-1) - fromLeft}
	nearestDown, nearestAcross := min(down[0], down[1]), min(across[0], across[1])

	for s := range symmetries {
		transposed := s&transpose != 0
		switch {
		case down[s&flipRows] != nearestDown, across[s&flipColumns>>1] != nearestAcross:
		case transposed && nearestAcross > nearestDown, !transposed && nearestDown > nearestAcross:
		default:
			// Only a tie leaves more than one.
			if turned := b.turned(size, s); slices.Compare(turned[:], upright[:]) > 0 {
				upright, way = turned, s
			}
		}
	}
	return upright, way
}

// Reverse mirrors a row or a column.
func Reverse(cells uint64, size int) uint64 { return bits.ReverseBytes64(cells) >> (64 - 8*size) }

// Transposed returns the board with its columns as rows.
func (b *Board) Transposed() (columns Board) {
	b.Transpose(&columns)
	return columns
}

// Transpose is Transposed without a copy, which stalls the processor just after the words were written.
// It swaps blocks of one byte, then two, then four, as in a square of eight whose last rows are empty.
func (b *Board) Transpose(into *Board) {
	swap := func(a, b, mask uint64, shift int) (uint64, uint64) {
		moved := (a>>shift ^ b) & mask
		return a ^ moved<<shift, b ^ moved
	}
	const ones, twos, fours = 0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff
	r0, r1 := swap(b[0], b[1], ones, 8)
	r2, r3 := swap(b[2], b[3], ones, 8)
	r4, r5 := swap(b[4], b[5], ones, 8)
	r0, r2 = swap(r0, r2, twos, 16)
	r1, r3 = swap(r1, r3, twos, 16)
	r4, r6 := swap(r4, 0, twos, 16)
	r5, r7 := swap(r5, 0, twos, 16)
	r0, r4 = swap(r0, r4, fours, 32)
	r1, r5 = swap(r1, r5, fours, 32)
	r2, _ = swap(r2, r6, fours, 32)
	r3, _ = swap(r3, r7, fours, 32)
	into[0], into[1], into[2], into[3], into[4], into[5] = r0, r1, r2, r3, r4, r5
}
