package habit

import (
	"fmt"
	"slices"
	"strings"

	"tilewise/logic/grid"
)

// Corner is where a player keeps the largest tile.
type Corner uint8

// The corners. Each has the number of the symmetry that swaps it with the top left.
const (
	TopLeft Corner = iota
	BottomLeft
	TopRight
	BottomRight

	// Corners counts them.
	Corners
)

var cornerNames = [Corners]string{"top-left", "bottom-left", "top-right", "bottom-right"}

func (c Corner) String() string { return cornerNames[c] }

// ParseCorner returns the corner of a name, in any letter case.
func ParseCorner(name string) (Corner, error) {
	index := slices.Index(cornerNames[:], strings.ToLower(strings.TrimSpace(name)))
	if index < 0 {
		return 0, fmt.Errorf("%.20q is not a corner: use %s", name, strings.Join(cornerNames[:], ", "))
	}
	return Corner(index), nil
}

// Symmetry returns the one that swaps the corner with the top left.
func (c Corner) Symmetry() grid.Symmetry { return grid.Symmetry(c) }

// Cell returns the corner's, on a board with so many cells a side.
func (c Corner) Cell(size int) grid.Cell {
	row, col := c.place(size)
	return grid.Cell{Row: int8(row), Col: int8(col)}
}

func (c Corner) place(size int) (row, col int) {
	return int(c&BottomLeft) * (size - 1), int(c/TopRight) * (size - 1)
}
