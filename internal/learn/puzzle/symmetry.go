package puzzle

import (
	"tilewise/logic/grid"
	"tilewise/logic/twenty48"
)

// Symmetry is a way to turn or mirror a board. It also names a player's home: where it puts an upright
// board, which has its largest tile at the bottom left, and the next ones along the bottom row.
type Symmetry uint8

// A Symmetry is any of these, in their order.
const (
	// Mirror swaps the bottom row with the left column.
	Mirror Symmetry = 1 << iota
	FlipColumns
	FlipRows

	// Symmetries counts them all.
	Symmetries
)

// Cell returns where a cell goes, on a board with so many a side.
func (s Symmetry) Cell(cell grid.Cell, side int8) grid.Cell {
	last := side - 1
	if s&Mirror != 0 {
		cell = grid.Cell{Row: last - cell.Col, Col: last - cell.Row}
	}
	if s&FlipColumns != 0 {
		cell.Col = last - cell.Col
	}
	if s&FlipRows != 0 {
		cell.Row = last - cell.Row
	}
	return cell
}

// Board returns the turned board.
func (s Symmetry) Board(board grid.Board) grid.Board {
	turned := board
	for cell, piece := range board.All {
		turned.Set(s.Cell(cell, board.Rows), piece)
	}
	return turned
}

// Direction returns the one that does the same on the turned board.
func (s Symmetry) Direction(dir grid.Direction) grid.Direction {
	const side = 3
	middle := grid.Cell{Row: 1, Col: 1}
	move, _ := grid.Between(middle, s.Cell(middle.Toward(dir), side))
	return move.Dir
}

// diagonal returns the mirror that leaves a home's corner where it is.
func (s Symmetry) diagonal() Symmetry {
	if (s&FlipColumns != 0) == (s&FlipRows != 0) {
		return Mirror
	}
	return Mirror | FlipColumns | FlipRows
}

// HomeOf returns the corner with the largest tile and its heavier edge, if a corner has that tile.
func HomeOf(board grid.Board) (home Symmetry, found bool) {
	side, top := board.Rows, twenty48.TopTile(board)
	var heaviest int64
	for s := range Symmetries {
		tileAt := func(col int8) int64 {
			return twenty48.Value(board.At(s.Cell(grid.Cell{Row: side - 1, Col: col}, side)))
		}
		var weight int64
		for col := range side {
			weight += tileAt(col)
		}
		if tileAt(0) == top && weight > heaviest {
			home, heaviest = s, weight
		}
	}
	return home, heaviest > 0
}

// Votes counts how often each home is seen.
type Votes [Symmetries]int

// Winner returns the home with the most votes, or nil unless its corner has over half of so many.
func (v *Votes) Winner(cast int) *Symmetry {
	for s := range Symmetries {
		if v[s] >= v[s^Mirror] && 2*(v[s]+v[s^Mirror]) > cast {
			return &s
		}
	}
	return nil
}
