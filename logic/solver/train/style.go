package main

import (
	"math/bits"
	"slices"

	"tilewise/logic/grid"
	"tilewise/logic/internal/bitboard"
)

const (
	// snakeTiles is how many of the largest tiles have a cell of their own.
	snakeTiles = 6
	// The largest tile belongs in the corner from 128 up, and the others behind it from 512 up.
	leastHead, leastBody = 7, 9
)

// homes has the cell for each of the largest tiles, as a bit, in each way that the snake can lie.
var homes = func() (all [grid.Symmetries][snakeTiles]uint16) {
	for symmetry := range grid.Symmetries {
		for rank, cell := range snake[:snakeTiles] {
			all[symmetry][rank] = 1 << symmetry.Index(cell, side)
		}
	}
	return all
}()

// strays counts the large tiles that are out of their place in a snake.
//
// What a bad layout costs shows only thousands of moves later, far too faintly to be learned from. So each
// stray costs a little on every move. That also keeps play to few layouts, which are then learned well.
func strays(b bitboard.Board) int {
	var cellsOf [bitboard.MaxExponent + 1]uint16
	for cell := range cells {
		cellsOf[b.At(cell)] |= 1 << cell
	}
	var counts [grid.Symmetries]int
	rank, least := 0, leastHead
	for exponent := bitboard.MaxExponent; exponent >= least && rank < snakeTiles; exponent-- {
		if cellsOf[exponent] == 0 {
			continue
		}
		for symmetry := range counts {
			if cellsOf[exponent]&homes[symmetry][rank] == 0 {
				counts[symmetry]++
			}
		}
		rank += bits.OnesCount16(cellsOf[exponent])
		least = leastBody
	}
	return slices.Min(counts[:])
}
