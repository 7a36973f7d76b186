package bitboard

// Symmetries counts the ways to turn or mirror a board.
const Symmetries = 8

// Mirrored returns the cell that a symmetry takes a cell to. Symmetry 0 leaves it where it is.
func Mirrored(cell, symmetry int) int {
	const flipRows, flipColumns, transpose = 1, 2, 4
	row, col := cell/4, cell%4
	if symmetry&flipRows != 0 {
		row = 3 - row
	}
	if symmetry&flipColumns != 0 {
		col = 3 - col
	}
	if symmetry&transpose != 0 {
		row, col = col, row
	}
	return row*4 + col
}
