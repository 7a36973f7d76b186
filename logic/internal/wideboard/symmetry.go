package wideboard

import (
	"math/bits"
	"slices"

	"tilewise/logic/grid"
)

// turned is grid.Symmetry.Board, at the speed that a search needs.
func (b *Board) turned(size int, s grid.Symmetry) Board {
	flipped := *b
	if s&grid.FlipRows != 0 {
		slices.Reverse(flipped[:size])
	}
	if s&grid.FlipColumns != 0 {
		for row := range size {
			flipped[row] = reverse(flipped[row], size)
		}
	}
	if s&grid.Transpose != 0 {
		flipped.Transpose(&flipped)
	}
	return flipped
}

// Canonical returns the one of a board's mirror images that stands for all eight. It has its large tiles
// along the top, and the largest to the left. The coach's networks were trained on it, so it must not change.
func (b *Board) Canonical(size int) Board {
	canonical, _ := b.canonical(size)
	return canonical
}

// CanonicalOrder returns the board's cells in the order in which its canonical image reads them.
func (b *Board) CanonicalOrder(size int) []grid.Cell {
	_, s := b.canonical(size)
	cells := make([]grid.Cell, size*size)
	for i := range cells {
		cells[s.Index(i, size)] = grid.Cell{Row: int8(i / size), Col: int8(i % size)}
	}
	return cells
}

// canonical turns the tiles' centre of weight nearest to the top edge, and next nearest to the left one.
func (b *Board) canonical(size int) (canonical Board, way grid.Symmetry) {
	// fromTop and fromLeft add up each tile times its distance from that edge.
	var fromTop, fromLeft, total int64
	for row, cells := range b[:size] {
		for col := int64(0); cells != 0; col, cells = col+1, cells>>8 {
			weight := int64(1) << uint8(cells) &^ 1
			fromTop += weight * int64(row)
			fromLeft += weight * col
			total += weight
		}
	}
	span := total * int64(size-1)
	down, across := min(fromTop, span-fromTop), min(fromLeft, span-fromLeft)
	nearest, nextNearest := min(down, across), max(down, across)

	for s := range grid.Symmetries {
		top, left := fromTop, fromLeft
		if s&grid.FlipRows != 0 {
			top = span - top
		}
		if s&grid.FlipColumns != 0 {
			left = span - left
		}
		if s&grid.Transpose != 0 {
			top, left = left, top
		}
		if top != nearest || left != nextNearest {
			continue
		}
		// Several images get this far only if the tiles are in balance. Then the greatest wins.
		if turned := b.turned(size, s); slices.Compare(turned[:], canonical[:]) > 0 {
			canonical, way = turned, s
		}
	}
	return canonical, way
}

// reverse mirrors a row or a column.
func reverse(cells uint64, size int) uint64 { return bits.ReverseBytes64(cells) >> (64 - 8*size) }

// Transpose makes the rows into columns, and into may be the board itself. It returns no board, as copying
// one stalls the processor just after its words were written.
//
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
