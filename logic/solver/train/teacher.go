package main

import (
	"math"
	"math/bits"

	"tilewise/logic/grid"
	"tilewise/logic/internal/bitboard"
	"tilewise/logic/internal/endgame"
	"tilewise/logic/internal/wideboard"
	"tilewise/logic/twenty48"
)

// teacher plays from the tables where the solver will. Left to itself, the network seldom gets through a crowded
// stretch, and so never learns that a block is worth building.
type teacher struct {
	digests  *endgame.Library
	endgames endgame.Reader
}

func newTeacher(digests *endgame.Library) *teacher {
	shelf := &endgame.Shelf{MostBytes: math.MaxInt32}
	return &teacher{digests, endgame.Reader{Shelf: shelf, Odds: twenty48.StandardOdds}}
}

// move returns a table's best move, if that keeps a fair chance.
func (t *teacher) move(b bitboard.Board) (grid.Direction, bool) {
	const fewestHeld, smallestHeld, fairChance = 4, 7, endgame.Sure / 10
	if bits.OnesCount16(b.Present()>>smallestHeld) < fewestHeld {
		return 0, false
	}
	var wide wideboard.Board
	wide.Unpack(b)
	board := wide.Grid(side)
	chances, found := t.digests.Chances(&board)
	if !found {
		chances = t.computeEndgame(&board)
	}
	return chances.Favourite(), chances.Best() > fairChance
}

// computeEndgame passes over the formations of wrecks, which are too many to compute a table for each.
func (t *teacher) computeEndgame(board *grid.Board) endgame.Chances {
	position, found := endgame.Find(board)
	if !found || !position.FillsACorner() {
		return endgame.Chances{}
	}
	return t.endgames.Chances(&position)
}
