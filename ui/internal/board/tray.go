package board

import (
	"image"
	"image/draw"
	"math"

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

// paint copies one small painting to each corner and another to each cell, which keeps a resize quick at any size.
func (t tray) paint(pixels int) image.Image {
	inPixels := func(length float32) int { return int(math.Round(float64(length * float32(pixels) / t.width))) }
	picture := image.NewRGBA(image.Rect(0, 0, pixels, pixels))
	stamp := func(x, y, side int, from image.Image, at image.Point) {
		draw.Draw(picture, image.Rect(x, y, x+side, y+side), from, at, draw.Src)
	}
	stamp(0, 0, pixels, image.NewUniform(t.look.Board), image.Point{})

	radius := max(1, inPixels(art.Corner(fyne.NewSquareSize(t.width))))
	disc := art.Paint(art.Rounded(50, t.look.Board), 100, 2*radius)
	for _, corner := range []image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
		stamp(corner.X*(pixels-radius), corner.Y*(pixels-radius), radius, disc, corner.Mul(radius))
	}

	side := max(1, inPixels(t.side))
	well := art.Paint(art.Filled("M0 0 H100 V100 H0 Z", t.look.Board)+art.Rounded(100*CornerShare, t.look.Cell), 100, side)
	for cell := range t.holes.All {
		if at := t.centre(float32(cell.Row), float32(cell.Col)); t.holes.Floor(cell) != grid.Hole {
			stamp(inPixels(at.X-t.side/2), inPixels(at.Y-t.side/2), side, well, image.Point{})
		}
	}
	return picture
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
