package main

import (
	"math"
	"slices"

	"tilewise/logic/grid"
	"tilewise/logic/internal/bitboard"
	"tilewise/logic/internal/endgame"
	"tilewise/logic/twenty48"
)

// teacher plays the endgames of the network's own style from their exact tables. Left to itself, the
// network never gets through the last one, and so learns that nothing before it matters.
var teacher = endgame.Reader{Shelf: &endgame.Shelf{MostBytes: math.MaxInt32}, Odds: twenty48.StandardOdds}

// taughtMove returns the best move where the large tiles fill one half of the board.
func taughtMove(b bitboard.Board) (grid.Direction, bool) {
	if !halfHeld(b) {
		return 0, false
	}
	board := grid.Board{Rows: side, Cols: side}
	for cell := range board.All {
		board.Set(cell, grid.Piece(b.At(int(side*cell.Row+cell.Col))))
	}
	position, found := endgame.Find(&board)
	if !found {
		return 0, false
	}
	chances := teacher.Chances(&position)
	return grid.Direction(slices.Index(chances.Of[:], chances.Best())), chances.Best() > endgame.Sure/2
}

// halfHeld reports whether the tiles in one half of a board are all larger than those in the other.
func halfHeld(b bitboard.Board) bool {
	const topHalf, leftHalf bitboard.Board = 0xffff_ffff, 0x00ff_00ff_00ff_00ff
	for _, half := range [...]bitboard.Board{topHalf, ^topHalf, leftHalf, ^leftHalf} {
		if b.Empties()&half != 0 {
			continue
		}
		held := (b & half).Present() &^ 1
		if held&-held > (b &^ half).Present() {
			return true
		}
	}
	return false
}
