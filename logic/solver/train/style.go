package main

import (
	"math/bits"
	"slices"

	"tilewise/logic/grid"
	"tilewise/logic/internal/bitboard"
	"tilewise/logic/internal/ntuple"
)

const (
	// placedTiles is how many of the largest tiles have a cell of their own.
	placedTiles = 6
	// The largest tile belongs in the corner from 128 up, and the others beside it from 512 up.
	leastHead, leastBody = 7, 9
)

// layouts have a bit for each style in each of its mirror images.
type layouts uint64

// homes says, for each of the largest tiles, which layouts have it on each cell.
var homes = func() (all [placedTiles][cells]layouts) {
	layout := layouts(1)
	for _, f := range slices.Concat([]formation{snake}, blocks) {
		for symmetry := range grid.Symmetries {
			for rank, cell := range f[:placedTiles] {
				all[rank][symmetry.Index(cell, side)] |= layout
			}
			layout <<= 1
		}
	}
	return all
}()

// snakeShare is what a board counts for, of its value, if a move toward it would begin a snake.
//
// The network learns from play with no search, to which a snake is the safer way for most of a game. But a block
// makes the last tiles far more often. A cost on every move of a snake would have the solver break up a player's
// own, so only beginning one has a cost.
const snakeShare = 0.75

// styleShare is what the board after a move counts for, of its value.
func styleShare(before, after bitboard.Board) float32 {
	if ntuple.IsSnake(after) && !ntuple.IsSnake(before) {
		return snakeShare
	}
	return 1
}

// strays counts the large tiles that are out of their place in a block or a snake.
//
// What a bad layout costs shows only thousands of moves later, far too faintly to be learned from. So each
// stray costs a little on every move. That also keeps play to few layouts, which are then learned well.
func strays(b bitboard.Board) int {
	for count, fitting := range layoutsByStrays(b) {
		if fitting != 0 {
			return count
		}
	}
	return placedTiles
}

// layoutsByStrays returns the layouts in which a board has at most no stray, at most one, and so on.
func layoutsByStrays(b bitboard.Board) (atMost [placedTiles]layouts) {
	var cellsOf [bitboard.MaxExponent + 1]uint16
	for cell := range cells {
		cellsOf[b.At(cell)] |= 1 << cell
	}
	for count := range atMost {
		atMost[count] = 1<<((1+len(blocks))*int(grid.Symmetries)) - 1
	}
	rank, least := 0, leastHead
	for exponent := bitboard.MaxExponent; exponent >= least && rank < placedTiles; exponent-- {
		if cellsOf[exponent] == 0 {
			continue
		}
		var atHome layouts
		for rest := cellsOf[exponent]; rest != 0; rest &= rest - 1 {
			atHome |= homes[rank][bits.TrailingZeros16(rest)]
		}
		for count := placedTiles - 1; count > 0; count-- {
			atMost[count] = atMost[count]&atHome | atMost[count-1]
		}
		atMost[0] &= atHome
		rank += bits.OnesCount16(cellsOf[exponent])
		least = leastBody
	}
	return atMost
}
