// Package endgame computes the exact chances in a crowded 4×4 position.
//
// The largest tiles are held still, and the aim is to merge the smallest of them with a second one that is
// built in the free cells, or to make the next tile beside them. The other held tiles are only walls, so one
// table serves a formation whatever their values are. A move that shifts a held tile counts as lost, which makes
// each chance a lower bound.
package endgame

import (
	"math/bits"

	"tilewise/logic/grid"
)

const (
	side  = 4
	cells = side * side

	// mostFree and largestTarget bound a table to about two million positions.
	mostFree      = 8
	largestTarget = 8
	// smallestTarget is a 32. A search sees the whole way to anything less.
	smallestTarget = 5
	// widest is the most free cells of a table that is made ahead.
	widest = 12
)

// Formation is where the held tiles stand.
type Formation struct {
	// held has a bit for each cell with a held tile, in reading order.
	held uint16
	// target is the exponent of the two tiles that are to merge on targetCell. If that is held, one of them
	// stands there. Otherwise both are free to move.
	target, targetCell uint8
}

func (f Formation) holds(cell int) bool { return f.held>>cell&1 != 0 }

func (f Formation) holdsTarget() bool { return f.holds(int(f.targetCell)) }

// FillsACorner reports whether every held tile has a held one or the edge above it, and the same to its left.
func (f Formation) FillsACorner() bool {
	const firstColumn = 0x1111
	above, toTheLeft := f.held>>side, f.held&^firstColumn>>1
	return (above|toTheLeft)&^f.held == 0
}

func (f Formation) freeCells() int { return cells - bits.OnesCount16(f.held) }

// order sorts formations, so that one of a formation's mirror images can stand for all.
func (f Formation) order() int { return int(f.held)*cells + int(f.targetCell) }

// freeTiles has an exponent in four bits for each free cell, in reading order.
type freeTiles uint64

// Position is a board as its formation's table sees it.
type Position struct {
	Formation
	free freeTiles
	// turned gives the direction in the table for each one on the board.
	turned [4]grid.Direction
	// mergeCell is the target's cell on the board.
	mergeCell uint8
}

// Target returns the exponent of the tile that has to be built.
func (f Formation) Target() int { return int(f.target) }

// MergeCell returns where the target is to merge, on the board that the position was found on.
func (p *Position) MergeCell() grid.Cell {
	return grid.Cell{Row: int8(p.mergeCell / side), Col: int8(p.mergeCell % side)}
}

// Find returns the endgame on a board, if its largest tiles all differ and leave few enough cells free.
func Find(board *grid.Board) (Position, bool) {
	if board.Rows != side {
		return Position{}, false
	}
	c := takeCensus(board)
	for target := uint8(largestTarget); target >= smallestTarget; target-- {
		if c.has(target) && c.repeated>>target == 0 && cells-c.kindsFrom(target) <= mostFree {
			return c.position(target), true
		}
	}
	return Position{}, false
}

// On returns the position on a board that has the formation. Unlike Find, it allows the target's twin.
func (f Formation) On(board *grid.Board) (Position, bool) {
	if board.Rows != side || !f.holdsTarget() {
		return Position{}, false
	}
	c := takeCensus(board)
	for s := range grid.Symmetries {
		hasWalls := c.formation(f.target+1, s).held == f.held&^(1<<f.targetCell)
		if hasWalls && c.tiles[sources[s][f.targetCell]] == f.target && c.repeated>>(f.target+1) == 0 {
			return newPosition(&c.tiles, f, s), true
		}
	}
	return Position{}, false
}

// newPosition reads a mirror image of some tiles, with the cells of a formation held.
func newPosition(tiles *[cells]uint8, f Formation, s grid.Symmetry) Position {
	p := Position{Formation: f, mergeCell: sources[s][f.targetCell]}
	shift := 0
	for cell := range cells {
		if !f.holds(cell) {
			p.free |= freeTiles(tiles[sources[s][cell]]) << shift
			shift += 4
		}
	}
	for dir := grid.Up; dir <= grid.Right; dir++ {
		p.turned[s.Direction(dir)] = dir
	}
	return p
}
