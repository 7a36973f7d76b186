package match3

import (
	"slices"

	"tilewise/logic/grid"
)

// match is candies of one colour that clear together.
type match struct {
	cells []grid.Cell
	// across and down are its longest lines.
	across, down int
}

// reach counts the candies like the one on c that follow it in a direction.
func reach(b *grid.Board, c grid.Cell, dir grid.Direction) (n int) {
	colour := ColourOf(b.At(c))
	for c = c.Toward(dir); ColourOf(pieceAt(b, c)) == colour; c = c.Toward(dir) {
		n++
	}
	return n
}

// lines returns the length of the row and of the column of one colour through c, which must hold a candy.
func lines(b *grid.Board, c grid.Cell) (across, down int) {
	return 1 + reach(b, c, grid.Left) + reach(b, c, grid.Right), 1 + reach(b, c, grid.Up) + reach(b, c, grid.Down)
}

// matchesAt reports whether the piece on c is part of a match.
func (r Rule) matchesAt(b *grid.Board, c grid.Cell) bool {
	colour := ColourOf(b.At(c))
	if colour == NoColour {
		return false
	}
	across, down := lines(b, c)
	if r == Lines || across+down != 3 {
		return across >= 3 || down >= 3 || r == Groups && across+down > 3
	}
	// It touches just one of its colour, so a group must turn a corner there.
	for dir := grid.Up; ; dir++ {
		if next := c.Toward(dir); ColourOf(pieceAt(b, next)) == colour {
			across, down = lines(b, next)
			return across+down > 3
		}
	}
}

// matches returns every match, by the reading order of their first cells. Lines that cross are one match.
func (r Rule) matches(b *grid.Board) (found []match) {
	var seen cellSet
	for cell := range b.All {
		if !seen.has(cell) && r.matchesAt(b, cell) {
			found = append(found, r.gather(b, cell, &seen))
		}
	}
	return found
}

func (r Rule) gather(b *grid.Board, first grid.Cell, seen *cellSet) match {
	m, colour := match{cells: []grid.Cell{first}}, ColourOf(b.At(first))
	seen.add(first)
	for i := 0; i < len(m.cells); i++ {
		across, down := lines(b, m.cells[i])
		m.across, m.down = max(m.across, across), max(m.down, down)
		for dir, line := range [...]int{grid.Up: down, grid.Down: down, grid.Left: across, grid.Right: across} {
			next := m.cells[i].Toward(grid.Direction(dir))
			if (line >= 3 || r == Groups) && ColourOf(pieceAt(b, next)) == colour && seen.add(next) {
				m.cells = append(m.cells, next)
			}
		}
	}
	return m
}

// reward returns the special that a match makes, if any, and where. swap is nil in a cascade.
func (m match) reward(b *grid.Board, swap *grid.Move) (made Made, ok bool) {
	// Only a board that was typed can have a match that is all in cages.
	if !slices.ContainsFunc(m.cells, func(c grid.Cell) bool { return Movable(b.At(c)) }) {
		return made, false
	}
	// A line of four is made by a piece that comes from its side.
	stripe := RowStripe
	if m.across == 4 {
		stripe = ColumnStripe
	}
	made.At = m.heart(b)
	if swap != nil {
		for _, moved := range []grid.Cell{swap.From, swap.To()} {
			if slices.Contains(m.cells, moved) {
				made.At, stripe = moved, stripeAlong(swap.Dir)
			}
		}
	}
	switch colour, longest := ColourOf(b.At(made.At)), max(m.across, m.down); {
	case longest >= 5:
		made.Piece = Piece(NoColour, Rainbow)
	case len(m.cells) >= 5:
		made.Piece = Piece(colour, Bomb)
	case longest == 4:
		made.Piece = Piece(colour, stripe)
	}
	return made, made.Piece != grid.Empty
}

func stripeAlong(dir grid.Direction) Kind {
	if dir == grid.Left || dir == grid.Right {
		return RowStripe
	}
	return ColumnStripe
}

// heart returns the cell where two lines cross, or else the middle one. No special is made in a cage.
func (m match) heart(b *grid.Board) grid.Cell {
	free := slices.DeleteFunc(slices.Clone(m.cells), func(c grid.Cell) bool { return fixed(b.At(c)) })
	for _, cell := range free {
		if across, down := lines(b, cell); across >= 3 && down >= 3 {
			return cell
		}
	}
	return free[len(free)/2]
}

// combines reports whether two pieces go off when swapped, whatever lies around them.
func combines(a, b grid.Piece) bool {
	if a == fruit || b == fruit {
		return false
	}
	return KindOf(a) == Rainbow || KindOf(b) == Rainbow || special(a) && special(b)
}

func exchange(b *grid.Board, m grid.Move) {
	from, to := b.At(m.From), b.At(m.To())
	b.Set(m.From, to)
	b.Set(m.To(), from)
}

// Swappable reports whether both of a move's cells hold pieces that can move.
func Swappable(b *grid.Board, m grid.Move) bool {
	return Movable(pieceAt(b, m.From)) && Movable(pieceAt(b, m.To()))
}

// Allows reports whether a swap does something on a board. On a layout only the candies that it names count.
func (r Rule) Allows(b grid.Board, m grid.Move) bool { return r.allows(&b, m) }

// allows tries a swap on b, and leaves b as it was.
func (r Rule) allows(b *grid.Board, m grid.Move) bool {
	if !Swappable(b, m) {
		return false
	}
	exchange(b, m)
	defer exchange(b, m)
	return combines(b.At(m.From), b.At(m.To())) || r.matchesAt(b, m.From) || r.matchesAt(b, m.To())
}

// swaps yields each pair of neighbours that may be swapped, once.
func (r Rule) swaps(b grid.Board, yield func(grid.Move) bool) {
	for cell := range b.All {
		for _, dir := range [...]grid.Direction{grid.Right, grid.Down} {
			if m := (grid.Move{From: cell, Dir: dir}); r.allows(&b, m) && !yield(m) {
				return
			}
		}
	}
}

func (r Rule) hasSwap(b grid.Board) (found bool) {
	r.swaps(b, func(grid.Move) bool {
		found = true
		return false
	})
	return found
}
