// Package match3 holds the rules, the notation and the bot of match-3.
package match3

import "tilewise/logic/grid"

// Colour is a candy's colour. Pieces that match nothing have none.
type Colour uint8

// The colours, in the order of colourLetters. A game with fewer uses the first ones.
const (
	NoColour Colour = iota
	Red
	Green
	Blue
	Yellow
	Purple
	Orange
)

var colourNames = [...]string{"", "red", "green", "blue", "yellow", "purple", "orange"}

func (c Colour) String() string { return colourNames[c] }

// Kind is what a piece does, apart from matching.
type Kind uint8

// The kinds of piece.
const (
	Plain Kind = iota
	RowStripe
	ColumnStripe
	Bomb
	Rainbow
	// Blocker breaks at one hit, and Strong turns into one.
	Blocker
	Strong
)

const colourBits = 3

// Piece returns the piece of a colour and a kind.
func Piece(colour Colour, kind Kind) grid.Piece {
	return grid.Piece(kind)<<colourBits | grid.Piece(colour)
}

// ColourOf returns a piece's colour.
func ColourOf(p grid.Piece) Colour { return Colour(p & (1<<colourBits - 1)) }

// KindOf returns a piece's kind.
func KindOf(p grid.Piece) Kind { return Kind(p >> colourBits) }

// Movable reports whether a piece can be swapped, and falls.
func Movable(p grid.Piece) bool { return p != grid.Empty && !blocks(p) }

func blocks(p grid.Piece) bool  { return KindOf(p) == Blocker || KindOf(p) == Strong }
func special(p grid.Piece) bool { return KindOf(p) != Plain && !blocks(p) }

// pieceAt is Board.At for a cell that may lie off the board.
func pieceAt(b *grid.Board, c grid.Cell) grid.Piece {
	if !b.Contains(c) {
		return grid.Empty
	}
	return b.At(c)
}

// cellSet is a set of a board's cells.
type cellSet [grid.MaxSide]uint16

func (s *cellSet) has(c grid.Cell) bool { return s[c.Row]>>c.Col&1 != 0 }

// add reports whether the cell is new to the set.
func (s *cellSet) add(c grid.Cell) bool {
	had := s.has(c)
	s[c.Row] |= 1 << c.Col
	return !had
}
