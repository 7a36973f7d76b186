package learn

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/logic/grid"
	"tilewise/theme"
	"tilewise/ui/internal/widgets/kit"
)

// thumbnail is a board in its colours alone, as numbers would be too small to read.
type thumbnail struct {
	tray  canvas.Rectangle
	cells []canvas.Rectangle
}

func newThumbnail(side int) *thumbnail { return &thumbnail{cells: make([]canvas.Rectangle, side*side)} }

func (t *thumbnail) parts() []fyne.CanvasObject {
	parts := []fyne.CanvasObject{&t.tray}
	for i := range t.cells {
		parts = append(parts, &t.cells[i])
	}
	return parts
}

func (t *thumbnail) draw(board grid.Board, look *theme.Look, at fyne.Position, side float32) {
	const gapsInSide, trayRadiusInGaps = 15, 1.5
	rim := kit.Whole(side / gapsInSide)
	gap := rim / 2
	kit.PutRounded(&t.tray, look.Board, rim*trayRadiusInGaps, at, fyne.NewSquareSize(side))
	pitch := (side - 2*rim + gap) / float32(board.Rows)
	for cell, piece := range board.All {
		fill := look.Cell
		if piece != grid.Empty {
			fill = look.Tile(piece).Fill
		}
		corner := at.AddXY(rim+float32(cell.Col)*pitch, rim+float32(cell.Row)*pitch)
		square := &t.cells[cell.Row*board.Cols+cell.Col]
		kit.PutRounded(square, fill, gap, corner, fyne.NewSquareSize(pitch-gap))
	}
}
