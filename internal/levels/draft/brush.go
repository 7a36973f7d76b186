package draft

import (
	"cmp"

	"tilewise/logic/grid"
	"tilewise/logic/match3"
)

// Brush paints one thing on a cell, and leaves what can share the cell with it. The zero brush leaves it to
// the deal.
type Brush struct {
	Piece grid.Piece
	Floor grid.Floor
}

// Brushes returns all, in the order in which they are offered.
func Brushes() []Brush {
	brushes := []Brush{{}, {Floor: grid.Hole}, {Floor: 1}, {Floor: 2}, {Floor: 3}}
	for _, kind := range []match3.Kind{
		match3.Blocker, match3.Strong, match3.Caged, match3.Moss, match3.Fruit, match3.Exit,
	} {
		brushes = append(brushes, Brush{Piece: match3.Piece(match3.NoColour, kind)})
	}
	for colour := match3.Red; colour <= match3.Orange; colour++ {
		brushes = append(brushes, Brush{Piece: match3.Piece(colour, match3.Plain)})
	}
	for _, kind := range []match3.Kind{match3.RowStripe, match3.ColumnStripe, match3.Bomb} {
		brushes = append(brushes, Brush{Piece: match3.Piece(match3.Red, kind)})
	}
	return append(brushes, Brush{Piece: match3.Piece(match3.NoColour, match3.Rainbow)})
}

// Paint puts the brush's thing on a cell.
func (b Brush) Paint(board *grid.Board, cell grid.Cell) {
	piece, floor := board.At(cell), max(0, board.Floor(cell))
	switch {
	case b.Floor > 0 && match3.KindOf(piece) != match3.Exit:
		floor = b.Floor
	case b.Piece == grid.Empty, match3.KindOf(b.Piece) == match3.Exit: // No jelly can lie under a basket.
		piece, floor = b.Piece, b.Floor
	default:
		piece = b.over(piece)
	}
	board.Set(cell, piece)
	board.SetFloor(cell, floor)
}

// over lets a candy keep its colour in a cage or as a special, and keep those when it gets a colour.
func (b Brush) over(piece grid.Piece) grid.Piece {
	colour, kind := match3.ColourOf(b.Piece), match3.KindOf(b.Piece)
	switch {
	case kind == match3.Plain && match3.KindOf(piece).HasColour():
		kind = match3.KindOf(piece)
	case kind != match3.Plain && kind.HasColour():
		colour = cmp.Or(match3.ColourOf(piece), colour)
	}
	return match3.Piece(colour, kind)
}

// IsOn reports whether painting a cell would change nothing.
func (b Brush) IsOn(board grid.Board, cell grid.Cell) bool {
	painted := board
	b.Paint(&painted, cell)
	return painted == board
}

// Wipe takes the brush's thing off a cell that has it.
func (b Brush) Wipe(board *grid.Board, cell grid.Cell) {
	switch {
	case !b.IsOn(*board, cell):
	case b.Floor != 0:
		board.SetFloor(cell, 0)
	default:
		board.Set(cell, grid.Empty)
	}
}
