// Package endgame computes the exact chances in a crowded 4×4 position.
//
// The largest tiles are held still, and the aim is to merge the smallest of them with a second one that is
// built in the free cells. The other held tiles are only walls, so one table serves a formation whatever
// their values are. A move that shifts a held tile counts as lost, which makes each chance a lower bound.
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
)

// Formation is where the held tiles stand.
type Formation struct {
	// held has a bit for each cell with a held tile, in reading order.
	held uint16
	// target is the exponent of the smallest held tile, which stands on targetCell.
	target, targetCell uint8
}

func (f Formation) holds(cell int) bool { return f.held>>cell&1 != 0 }

// order sorts formations, so that one of a formation's mirror images can stand for all.
func (f Formation) order() int { return int(f.held)*cells + int(f.targetCell) }

// freeTiles has an exponent in four bits for each free cell, in reading order.
type freeTiles uint32

// Position is a board as its formation's table sees it.
type Position struct {
	Formation
	free freeTiles
	// turned gives the direction in the table for each one on the board.
	turned [4]grid.Direction
}

// Target returns the exponent of the tile that has to be built.
func (f Formation) Target() int { return int(f.target) }

// Find returns the endgame on a board, if its largest tiles all differ and leave few enough cells free.
func Find(board *grid.Board) (Position, bool) {
	if board.Rows != side {
		return Position{}, false
	}
	var tiles [cells]uint8
	var present, repeated uint64
	for cell, piece := range board.All {
		tiles[side*cell.Row+cell.Col] = uint8(piece)
		repeated |= present & (1 << piece)
		present |= 1 << piece
	}

	target := largestTarget
	for ; target >= smallestTarget; target-- {
		heldCount := bits.OnesCount64(present >> target)
		if present>>target&1 != 0 && cells-heldCount <= mostFree {
			break
		}
	}
	if target < smallestTarget || repeated>>target != 0 {
		return Position{}, false
	}

	best := newPosition(tiles, uint8(target), 0)
	for s := symmetry(1); s < symmetries; s++ {
		if mirrored := newPosition(tiles, uint8(target), s); mirrored.order() < best.order() {
			best = mirrored
		}
	}
	return best, true
}

func newPosition(tiles [cells]uint8, target uint8, s symmetry) Position {
	p := Position{Formation: Formation{target: target}}
	shift := 0
	for cell := range cells {
		tile := tiles[s.source(cell)]
		if tile == target {
			p.targetCell = uint8(cell)
		}
		if tile >= target {
			p.held |= 1 << cell
			continue
		}
		p.free |= freeTiles(tile) << shift
		shift += 4
	}
	for dir := grid.Up; dir <= grid.Right; dir++ {
		p.turned[s.sourceDirection(dir)] = dir
	}
	return p
}
