package endgame

import (
	"tilewise/logic/grid"
	"tilewise/logic/internal/bitboard"
)

// Shape is six held tiles in a corner, the smallest of which is to be merged.
type Shape string

// The shapes that strong players keep.
const (
	Block Shape = "block"
	Snake Shape = "snake"
)

// Shapes lists them.
var Shapes = [...]Shape{Block, Snake}

// The targets of a shape run from the last 64 before 4096 to the last 1024 before 65536.
const (
	FirstWideTarget = 6
	LastWideTarget  = 10
)

// Whole returns the shape's formation, with ten free cells.
func (s Shape) Whole(target uint8) Formation {
	const topRow, firstTwoColumns, sixthCell = 0x000f, 0x0033, 6
	held := uint16(firstTwoColumns | 1<<2)
	if s == Snake {
		held = topRow | 1<<7
	}
	return Formation{held: held | 1<<sixthCell, target: target, targetCell: sixthCell}
}

// Open returns the shape without its sixth tile, which is to be merged from two free ones.
func (s Shape) Open(target uint8) Formation {
	f := s.Whole(target)
	f.held &^= 1 << f.targetCell
	return f
}

// youngBlock has three tiles along the edge and one below the corner. The fifth is to be merged beside that.
func youngBlock(target uint8) Formation {
	return Formation{held: 0x0017, target: target, targetCell: 5}
}

// FindWide returns the position on a board whose six largest tiles are in a shape.
func FindWide(board *grid.Board) (Position, Shape, bool) {
	if board.Rows != side {
		return Position{}, "", false
	}
	c := takeCensus(board)
	for target := uint8(FirstWideTarget); target <= LastWideTarget; target++ {
		for _, shape := range Shapes {
			if p, found := c.in(shape.Whole(target)); found {
				return p, shape, true
			}
		}
	}
	return Position{}, "", false
}

// Held returns a board with all the bits of each held cell.
func (f Formation) Held() (held bitboard.Board) {
	for cell := range cells {
		if f.holds(cell) {
			held = held.With(cell, bitboard.MaxExponent)
		}
	}
	return held
}

// Board returns the position as its table sees it: turned, and with walls that never merge.
func (p *Position) Board() bitboard.Board {
	b := p.Held().With(int(p.targetCell), p.target)
	for cell := range cells {
		if !p.holds(cell) {
			b = b.With(cell, p.free.at(p.freeIndex(cell)))
		}
	}
	return b
}

// MayMerge reports whether the free tiles add up to the target.
func (p *Position) MayMerge() bool { return 2*p.free.halfSum() >= 1<<p.target }

// Turned returns the direction on Board for one on the board that the position was found on.
func (p *Position) Turned(dir grid.Direction) grid.Direction { return p.turned[dir] }
