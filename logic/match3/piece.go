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
	// Caged is a candy that matches where it stands. A hit frees it.
	Caged
	// Moss breaks at one hit, and spreads in a turn in which none is hit.
	Moss
	// Fruit falls and swaps like a candy, and leaves only by an Exit.
	Fruit
	Exit
	// Vacant stands in the notation for a cell that no candy has reached. In play that cell is empty.
	Vacant
)

// traits is what the rules need to know of a kind.
type traits struct {
	mark string
	// coloured kinds match, and fixed ones neither swap nor fall.
	coloured, fixed bool
	// special kinds go off when they are hit.
	special bool
	// brittle kinds are hit by a match beside them, and proof ones by nothing.
	brittle, proof bool
	// since is the first edition that has the kind.
	since Edition
}

var kinds = [...]traits{
	Plain:        {coloured: true, since: firstEdition},
	RowStripe:    {mark: "h", coloured: true, special: true, since: firstEdition},
	ColumnStripe: {mark: "v", coloured: true, special: true, since: firstEdition},
	Bomb:         {mark: "b", coloured: true, special: true, since: firstEdition},
	Rainbow:      {mark: "*", special: true, since: firstEdition},
	Blocker:      {mark: "#", fixed: true, brittle: true, since: firstEdition},
	Strong:       {mark: "##", fixed: true, brittle: true, since: firstEdition},
	Caged:        {mark: "c", coloured: true, fixed: true, since: secondEdition},
	Moss:         {mark: "M", fixed: true, brittle: true, since: secondEdition},
	Fruit:        {mark: "F", proof: true, since: secondEdition},
	Exit:         {mark: "U", fixed: true, proof: true, since: secondEdition},
	Vacant:       {mark: "-", fixed: true, proof: true, since: secondEdition},
}

const colourBits = 3

// Piece returns the piece of a colour and a kind.
func Piece(colour Colour, kind Kind) grid.Piece {
	return grid.Piece(kind)<<colourBits | grid.Piece(colour)
}

// ColourOf returns a piece's colour.
func ColourOf(p grid.Piece) Colour { return Colour(p & (1<<colourBits - 1)) }

// KindOf returns a piece's kind.
func KindOf(p grid.Piece) Kind { return Kind(p >> colourBits) }

// HasColour reports whether a kind comes in colours, and so matches.
func (k Kind) HasColour() bool { return kinds[k].coloured }

// CountOn returns how many pieces on a board are of the kind.
func (k Kind) CountOn(b *grid.Board) int { return count(b, k) }

// Movable reports whether a piece can be swapped, and falls.
func Movable(p grid.Piece) bool { return p != grid.Empty && !fixed(p) }

func fixed(p grid.Piece) bool   { return kinds[KindOf(p)].fixed }
func special(p grid.Piece) bool { return kinds[KindOf(p)].special }
func plain(p grid.Piece) bool   { return p != grid.Empty && KindOf(p) == Plain }

// count returns how many pieces on a board are of a kind.
func count(b *grid.Board, kind Kind) (n int) {
	for _, piece := range b.All {
		if KindOf(piece) == kind {
			n++
		}
	}
	return n
}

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
