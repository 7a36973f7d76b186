package sandbox

import (
	"strconv"
	"strings"

	"tilewise/logic/grid"
	"tilewise/logic/twenty48"
)

// The sizes that a board can have.
const (
	MinSize = twenty48.MinSize
	MaxSize = twenty48.MaxSize
)

// Enter puts another board in the place of the current one, unless it is the same.
func (s *Sandbox) Enter(board grid.Board) {
	if board != s.Now().Board() {
		s.add(stillStep(board))
	}
}

// Set puts a tile on a cell, or empties it. A tile too large for any game is refused.
func (s *Sandbox) Set(cell grid.Cell, piece grid.Piece) {
	if board := s.Now().Board(); twenty48.Value(piece) <= twenty48.MaxTile {
		board.Set(cell, piece)
		s.Enter(board)
	}
}

// Swap exchanges what is on two cells.
func (s *Sandbox) Swap(one, other grid.Cell) {
	before, after := s.Now().Board(), s.Now().Board()
	after.Set(one, before.At(other))
	after.Set(other, before.At(one))
	s.Enter(after)
}

// Clear empties the board.
func (s *Sandbox) Clear() {
	side := s.Now().Board().Rows
	s.Enter(grid.Board{Rows: side, Cols: side})
}

// Resize keeps the tiles that still fit, from the top left.
func (s *Sandbox) Resize(size int) {
	before, after := s.Now().Board(), grid.Board{Rows: int8(size), Cols: int8(size)}
	for cell, piece := range before.All {
		after.Set(cell, piece)
	}
	s.Enter(after)
}

// Paste enters a board in any shape that can be pasted, and reports whether the text is one.
func (s *Sandbox) Paste(text string) bool {
	board, err := twenty48.ParseBoard(text)
	if err == nil {
		s.Enter(board.Grid())
	}
	return err == nil
}

// TileBeginning returns the smallest tile whose number begins with some digits, so that a 1 gives a 16
// and a 10 a 1024.
func TileBeginning(digits string) (grid.Piece, bool) {
	// The search stops at a million. Among larger tiles, the first digit of the player's next number would
	// too often be taken as one more digit of this one.
	const largest = 20
	for piece := grid.Empty; piece <= largest; piece++ {
		if strings.HasPrefix(strconv.FormatInt(twenty48.Value(piece), 10), digits) {
			return piece, true
		}
	}
	return grid.Empty, false
}
