package puzzle

import (
	"slices"

	"tilewise/logic/grid"
	"tilewise/logic/twenty48"
)

// Home is where a player keeps the large tiles: a corner, and one of its two edges. Zero is the bottom left
// corner and the bottom row, which is how lessons are written.
//
// Saved reviews hold a home's number, so the numbers must not change.
type Home uint8

// A Home is any set of these three.
const (
	// InColumn has the large tiles in the corner's column, and not in its row.
	InColumn Home = 1 << iota
	AtRight
	AtTop

	// Homes counts them all.
	Homes
)

// Symmetry returns the one that brings a board from home zero to this home.
func (h Home) Symmetry() grid.Symmetry {
	return [Homes]grid.Symmetry{
		AtRight:                    grid.FlipColumns,
		AtTop:                      grid.FlipRows,
		AtTop | AtRight:            grid.FlipRows | grid.FlipColumns,
		InColumn:                   grid.FlipRows | grid.FlipColumns | grid.Transpose,
		InColumn | AtRight:         grid.FlipColumns | grid.Transpose,
		InColumn | AtTop:           grid.FlipRows | grid.Transpose,
		InColumn | AtTop | AtRight: grid.Transpose,
	}[h]
}

// OrFirst returns home zero for a player who has none.
func (h *Home) OrFirst() Home {
	if h == nil {
		return 0
	}
	return *h
}

// mirror returns the symmetry that swaps the two edges of the home's corner.
func (h Home) mirror() grid.Symmetry {
	corner := h &^ InColumn
	if corner == AtTop || corner == AtRight {
		return grid.Transpose
	}
	return grid.FlipRows | grid.FlipColumns | grid.Transpose
}

// edge returns the home's cells, from its corner on.
func (h Home) edge(side int8) (cells []grid.Cell) {
	for col := range side {
		cells = append(cells, h.Symmetry().Cell(grid.Cell{Row: side - 1, Col: col}, side))
	}
	return cells
}

// HomeOf returns the corner with the largest tile, and the heavier of its edges. It fails if no corner has
// that tile.
func HomeOf(board grid.Board) (home Home, found bool) {
	corners := twenty48.TopCorners(board)
	var heaviest int64
	for candidate := range Homes {
		edge := candidate.edge(board.Rows)
		var weight int64
		for _, cell := range edge {
			weight += twenty48.Value(board.At(cell))
		}
		if slices.Contains(corners, edge[0]) && weight > heaviest {
			home, heaviest = candidate, weight
		}
	}
	return home, heaviest > 0
}

// Votes counts how often each home is seen.
type Votes [Homes]int

// Winner finds the corner with over half of the votes cast, and returns the one of its two homes that has
// more. It returns nil if there is no such corner.
func (v *Votes) Winner(cast int) *Home {
	for home := range Homes {
		here, onOtherEdge := v[home], v[home^InColumn]
		hasMajority := 2*(here+onOtherEdge) > cast
		if hasMajority && here >= onOtherEdge {
			return &home
		}
	}
	return nil
}
