package endgame

import (
	"slices"

	"tilewise/logic/grid"
	"tilewise/logic/internal/bitboard"
)

// symmetry is one of the ways to turn or mirror a board.
type symmetry int

const symmetries symmetry = bitboard.Symmetries

// source returns the cell of the board that lands on a cell of its image.
func (s symmetry) source(cell int) int { return bitboard.Mirrored(cell, int(s)) }

// sourceDirection returns the direction on the board that is dir on its image.
func (s symmetry) sourceDirection(dir grid.Direction) grid.Direction {
	steps := [...]int{grid.Up: -side, grid.Down: side, grid.Left: -1, grid.Right: 1}
	const inner = side + 1
	step := s.source(inner+steps[dir]) - s.source(inner)
	return grid.Direction(slices.Index(steps[:], step))
}
