package endgame

import (
	"math/bits"

	"tilewise/logic/grid"
)

// sources says which cell of a board is read for each cell of a mirror image. It is a table because the
// solver looks for a formation at every move.
var sources = func() (all [grid.Symmetries][cells]uint8) {
	for s := range grid.Symmetries {
		for cell := range cells {
			all[s][cell] = uint8(s.Index(cell, side))
		}
	}
	return all
}()

// census is a board's exponents, with a bit for each one that is there and for each that is there twice.
type census struct {
	tiles             [cells]uint8
	present, repeated uint64
}

func takeCensus(board *grid.Board) (c census) {
	for cell, piece := range board.All {
		c.tiles[side*cell.Row+cell.Col] = uint8(piece)
		c.repeated |= c.present & (1 << piece)
		c.present |= 1 << piece
	}
	return c
}

func (c *census) has(exponent uint8) bool      { return c.present>>exponent&1 != 0 }
func (c *census) kindsFrom(exponent uint8) int { return bits.OnesCount64(c.present >> exponent) }

// formation holds the tiles from a target up, as they lie in a mirror image.
func (c *census) formation(target uint8, s grid.Symmetry) Formation {
	f := Formation{target: target}
	for cell := range cells {
		tile := c.tiles[sources[s][cell]]
		if tile == target {
			f.targetCell = uint8(cell)
		}
		if tile >= target {
			f.held |= 1 << cell
		}
	}
	return f
}

// position holds the tiles from a target up, in the mirror image that stands for all.
func (c *census) position(target uint8) Position {
	first, chosen := c.formation(target, 0), grid.Symmetry(0)
	for s := grid.Symmetry(1); s < grid.Symmetries; s++ {
		if f := c.formation(target, s); f.order() < first.order() {
			first, chosen = f, s
		}
	}
	return newPosition(&c.tiles, first, chosen)
}

// in returns the position in a given formation, if the board has it. A held target may have its twin
// among the free tiles, and must stand beside the next larger tile, so that its merge leads on.
func (c *census) in(f Formation) (Position, bool) {
	least, walls := f.target+1, f.held&^(1<<f.targetCell)
	if c.repeated>>least != 0 || c.kindsFrom(least) != bits.OnesCount16(walls) {
		return Position{}, false
	}
	next := least + uint8(bits.TrailingZeros64(c.present>>least))
	for s := range grid.Symmetries {
		// Every formation of a digest has a wall in the first corner.
		corner, onTargetCell := c.tiles[sources[s][0]], c.tiles[sources[s][f.targetCell]]
		if corner < least || f.holdsTarget() && onTargetCell != f.target {
			continue
		}
		if found := c.formation(next, s); found.held == walls {
			if !f.holdsTarget() || beside(found.targetCell, f.targetCell) {
				return newPosition(&c.tiles, f, s), true
			}
		}
	}
	return Position{}, false
}

func beside(one, other uint8) bool {
	low, high := min(one, other), max(one, other)
	return high-low == side || high-low == 1 && high%side != 0
}
