package board

import (
	"math"

	"fyne.io/fyne/v2"

	"tilewise/logic/grid"
)

// CornerShare is the radius of a cell's corners, as a share of its side.
const CornerShare = 0.12

// rimShare is the least room around the cells, as a share of the board's width. It keeps them clear of its corners.
const rimShare = 0.02

// geometry holds a board's measures, all derived from the side that has less room for its cells.
type geometry struct {
	origin    fyne.Position
	side, gap float32
}

// measure keeps sides and gaps whole, so that no gap is a pixel wider than its neighbour.
func (b *Board) measure(size fyne.Size) geometry {
	rows, cols, gapShare := b.shown.After.Rows, b.shown.After.Cols, b.style.Gap
	n, width := float32(cols), size.Width
	if float32(rows)*size.Width > float32(cols)*size.Height {
		n, width = float32(rows), size.Height
	}
	gap := float32(math.Round(float64(gapShare * width / (n + gapShare*(n+1)))))
	side := float32(math.Floor(float64((width - gap*(n-1) - 2*max(gap, width*rimShare)) / n)))
	span := func(cells int8) float32 { return float32(cells)*(side+gap) - gap }
	origin := fyne.NewPos(float32(int(size.Width-span(cols))/2), float32(int(size.Height-span(rows))/2))
	return geometry{origin, side, gap}
}

func (g geometry) centre(row, col float32) fyne.Position {
	return g.origin.AddXY(col*(g.side+g.gap)+g.side/2, row*(g.side+g.gap)+g.side/2)
}

// span returns the middle and the size of the rectangle that has two cells at its corners.
func (g geometry) span(a, b grid.Cell) (fyne.Position, fyne.Size) {
	length := func(from, to int8) float32 { return float32(max(from-to, to-from))*(g.side+g.gap) + g.side }
	middle := g.centre(float32(a.Row+b.Row)/2, float32(a.Col+b.Col)/2)
	return middle, fyne.NewSize(length(a.Col, b.Col), length(a.Row, b.Row))
}

// cellAt gives each gap to the nearer cell. The result may lie off the board.
func (g geometry) cellAt(at fyne.Position) grid.Cell {
	index := func(offset float32) int8 {
		return int8(min(grid.MaxSide, max(-1, math.Floor(float64((offset+g.gap/2)/(g.side+g.gap))))))
	}
	return grid.Cell{Row: index(at.Y - g.origin.Y), Col: index(at.X - g.origin.X)}
}
