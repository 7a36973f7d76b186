package board

import (
	"image"
	"strings"

	"fyne.io/fyne/v2"

	"tilewise/logic/grid"
	"tilewise/theme"
	"tilewise/ui/internal/art"
)

// tray is the board with its empty cells. It is one picture, as without a graphics card
// each pixel of a rounded rectangle costs many times a picture's.
type tray struct {
	geometry
	width float32
	// holes has the board's shape, and no pieces or layers.
	holes grid.Board
	look  *theme.Look
}

func (t tray) paint(pixels int) image.Image {
	var wells strings.Builder
	for cell := range t.holes.All {
		if t.holes.Floor(cell) != grid.Hole {
			corner := t.centre(float32(cell.Row), float32(cell.Col)).SubtractXY(t.side/2, t.side/2)
			wells.WriteString(art.Square(corner.X, corner.Y, t.side, t.side*CornerShare))
		}
	}
	rim := art.Square(0, 0, t.width, Corner(fyne.NewSquareSize(t.width)))
	return art.Paint(art.Filled(rim, t.look.Board)+art.Filled(wells.String(), t.look.Cell), int(t.width), pixels)
}

func (r *renderer) drawTray(size fyne.Size, g geometry, cells *grid.Board, look *theme.Look) {
	t := tray{g, float32(int(size.Width)), grid.Board{Rows: cells.Rows, Cols: cells.Cols}, look}
	for cell := range cells.All {
		t.holes.SetFloor(cell, min(0, cells.Floor(cell)))
	}
	r.tray.Cover(t, fyne.NewSquareSize(t.width))
	r.objects = append(r.objects, r.tray.Object)
}

func (r *renderer) drawLayers(g geometry, now *moment, look *theme.Look) {
	floors := now.board
	if now.progress > 0.4 {
		floors = now.phase().Apply(floors)
	}
	for cell := range floors.All {
		if layers := floors.Floor(cell); layers > 0 {
			layer := r.box(g.centre(float32(cell.Row), float32(cell.Col)), fyne.NewSquareSize(g.side), 2*g.side*CornerShare, look.Floor(layers))
			// The rim grows with the layers, so that they can be told apart without colour.
			layer.StrokeColor, layer.StrokeWidth = look.Floor(layers+1), g.side*0.045*float32(layers)
		}
	}
}
