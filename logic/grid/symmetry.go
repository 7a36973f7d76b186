package grid

// Symmetry is one of the eight ways to turn or mirror a square board. Zero leaves the board as it is.
//
// Training and the coach's ties go through the symmetries by number, so the numbers must not change.
type Symmetry uint8

// A Symmetry is any set of these three, done in this order.
const (
	// FlipRows swaps the top with the bottom.
	FlipRows Symmetry = 1 << iota
	// FlipColumns swaps the left with the right.
	FlipColumns
	// Transpose makes the rows into columns, and leaves the top left corner where it is.
	Transpose

	// Symmetries counts them all.
	Symmetries
)

// Cell returns where a cell goes, on a board with so many cells a side.
func (s Symmetry) Cell(cell Cell, side int8) Cell {
	if s&FlipRows != 0 {
		cell.Row = side - 1 - cell.Row
	}
	if s&FlipColumns != 0 {
		cell.Col = side - 1 - cell.Col
	}
	if s&Transpose != 0 {
		cell.Row, cell.Col = cell.Col, cell.Row
	}
	return cell
}

// Index is Cell for cells that are counted in reading order.
func (s Symmetry) Index(index, side int) int {
	cell := Cell{Row: int8(index / side), Col: int8(index % side)}
	cell = s.Cell(cell, int8(side))
	return int(cell.Row)*side + int(cell.Col)
}

// Board returns a board with its pieces turned. Its floors stay where they are.
func (s Symmetry) Board(board Board) Board {
	turned := board
	for cell, piece := range board.All {
		turned.Set(s.Cell(cell, board.Rows), piece)
	}
	return turned
}

// Direction returns the one that does the same on the turned board.
func (s Symmetry) Direction(dir Direction) Direction {
	const side = 3
	middle := Cell{Row: 1, Col: 1}
	move, _ := Between(middle, s.Cell(middle.Toward(dir), side))
	return move.Dir
}
