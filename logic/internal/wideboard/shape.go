package wideboard

// These are the shapes that both the habits and the reasons of faults speak of.

// beside returns the four neighbours of a cell, with outside for any that the board lacks.
func (b *Board) beside(size, row, col int, outside uint8) [4]uint8 {
	tiles := [4]uint8{outside, outside, outside, outside}
	if row > 0 {
		tiles[0] = b.At(row-1, col)
	}
	if row < size-1 {
		tiles[1] = b.At(row+1, col)
	}
	if col > 0 {
		tiles[2] = b.At(row, col-1)
	}
	if col < size-1 {
		tiles[3] = b.At(row, col+1)
	}
	return tiles
}

var rowSteps, colSteps = [4]int{-1, 1, 0, 0}, [4]int{0, 0, -1, 1}

// Chain adds up the weightiest path from a cell through neighbours that are ever smaller, down to an
// exponent. It may end in a twin.
func (b *Board) Chain(size, row, col int, least uint8) int64 {
	tile := b.At(row, col)
	var rest int64
	for side, next := range b.beside(size, row, col, 0) {
		switch {
		case next < least || next > tile:
		case next == tile:
			rest = max(rest, 1<<tile)
		default:
			rest = max(rest, b.Chain(size, row+rowSteps[side], col+colSteps[side], least))
		}
	}
	return 1<<tile + rest
}

// IsWalledIn reports whether a cell has a tile, and all its neighbours have larger ones.
func (b *Board) IsWalledIn(size, row, col int) bool {
	const wall = 0xff
	tile := b.At(row, col)
	if tile == 0 {
		return false
	}
	around := b.beside(size, row, col, wall)
	return min(around[0], around[1], around[2], around[3]) > tile
}

// TopInMiddle returns the largest exponent that lies on no edge.
func (b *Board) TopInMiddle(size int) (top uint8) {
	for row := 1; row < size-1; row++ {
		for col := 1; col < size-1; col++ {
			top = max(top, b.At(row, col))
		}
	}
	return top
}
