// Package grid holds the words that every game speaks: cells, pieces, moves,
// and the steps that tell how one board became the next.
package grid

// MaxSide is the longest side of any game's board.
const MaxSide = 9

// Cell is a place on a board, counted from 0 at the top left.
type Cell struct {
	Row, Col int8
}

// Toward returns the neighbour in a direction, which may lie off the board.
func (c Cell) Toward(dir Direction) Cell {
	step := [...]Cell{Up: {-1, 0}, Down: {1, 0}, Left: {0, -1}, Right: {0, 1}}[dir]
	return Cell{c.Row + step.Row, c.Col + step.Col}
}

// Floor is what lies under a piece: a number of layers, or a Hole.
type Floor int8

// Hole marks a cell that is no part of the board.
const Hole Floor = -1

// Piece is what stands on a cell. Each game gives the numbers its own meaning.
type Piece uint16

// Empty marks a cell with no piece.
const Empty Piece = 0

// Board is a picture of a position. It is a plain value, so == compares boards.
type Board struct {
	Rows, Cols int8
	pieces     [MaxSide][MaxSide]Piece
	floors     [MaxSide][MaxSide]Floor
}

// Contains reports whether c lies on the board.
func (b *Board) Contains(c Cell) bool {
	return c.Row >= 0 && c.Row < b.Rows && c.Col >= 0 && c.Col < b.Cols
}

// At returns the piece on c, which must lie on the board.
func (b *Board) At(c Cell) Piece { return b.pieces[c.Row][c.Col] }

// Set puts p on c. A cell off the board takes nothing, so that a step may begin outside it.
func (b *Board) Set(c Cell, p Piece) {
	if b.Contains(c) {
		b.pieces[c.Row][c.Col] = p
	}
}

// Floor returns what lies under c, which must lie on the board.
func (b *Board) Floor(c Cell) Floor { return b.floors[c.Row][c.Col] }

// SetFloor changes what lies under c, which must lie on the board.
func (b *Board) SetFloor(c Cell, f Floor) { b.floors[c.Row][c.Col] = f }

// Count returns how many cells hold p.
func (b *Board) Count(p Piece) (n int) {
	for _, piece := range b.All {
		if piece == p {
			n++
		}
	}
	return n
}

// All yields every cell with its piece, in reading order.
func (b *Board) All(yield func(Cell, Piece) bool) {
	for row := range b.Rows {
		for col := range b.Cols {
			if !yield(Cell{row, col}, b.pieces[row][col]) {
				return
			}
		}
	}
}
