package explore

import (
	"strconv"

	"tilewise/internal/learn/sandbox"
	"tilewise/logic/grid"
)

// cursor is the cell that an edit or a new tile goes to.
type cursor struct {
	grid.Cell
	// typed has the digits of the tile's number so far.
	typed string
	// dropOn is nil unless the tile is being dragged to another cell.
	dropOn *grid.Cell
}

func (c *cursor) goTo(cell grid.Cell) { c.Cell, c.typed = cell, "" }

func (c *cursor) step(dir grid.Direction, board grid.Board) {
	if next := c.Toward(dir); board.Contains(next) {
		c.goTo(next)
	}
}

func (c *cursor) keepOn(size int) { c.Row, c.Col = min(c.Row, int8(size-1)), min(c.Col, int8(size-1)) }

// findRoom goes to the first empty cell, unless it is on one.
func (c *cursor) findRoom(board grid.Board) {
	for cell, piece := range board.All {
		if piece == grid.Empty && board.At(c.Cell) != grid.Empty {
			c.goTo(cell)
		}
	}
}

// enter adds a digit to those typed, and returns the tile whose number begins that way. If no tile's does,
// the digit begins a new number.
func (c *cursor) enter(digit uint8) (grid.Piece, bool) {
	last := strconv.Itoa(int(digit))
	for _, digits := range []string{c.typed + last, last} {
		if piece, found := sandbox.TileBeginning(digits); found {
			c.typed = digits
			return piece, true
		}
	}
	return grid.Empty, false
}
