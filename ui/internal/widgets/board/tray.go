package board

import (
	"image"
	"image/draw"
	"math"

	"fyne.io/fyne/v2"

	"tilewise/logic/grid"
	"tilewise/theme"
	"tilewise/ui/internal/widgets/art"
)

// tray is the board with its empty cells and their layers. It is one picture, as without a graphics card
// each pixel of a rounded rectangle costs many times a picture's.
type tray struct {
	geometry
	width float32
	// floors has no pieces.
	floors grid.Board
	look   *theme.Look
}

// stamps are the small paintings that a tray is copied together from. They outlast a change of its layers.
type stamps struct {
	look  *theme.Look
	side  int
	cells map[grid.Floor]image.Image
}

func (r *renderer) cellStamp(floor grid.Floor) image.Image {
	s := &r.stamps
	if s.cells[floor] == nil {
		drawing := art.Filled("M0 0 H100 V100 H0 Z", s.look.Board) + art.Rounded(100*CornerShare, s.look.Cell)
		well := art.Paint(drawing, 100, s.side)
		if floor > 0 {
			layers := r.board.style.PaintFloor(floor, s.look, s.side)
			draw.Draw(well, well.Bounds(), layers, image.Point{}, draw.Over)
		}
		s.cells[floor] = well
	}
	return s.cells[floor]
}

// paintTray copies one small painting to each cell, which is quick at any size.
func (r *renderer) paintTray(t tray, pixels int) image.Image {
	inPixels := func(length float32) int { return int(math.Round(float64(length * float32(pixels) / t.width))) }
	side, radius := max(1, inPixels(t.side)), inPixels(art.Corner(fyne.NewSquareSize(t.width)))
	if s := &r.stamps; s.look != t.look || s.side != side {
		*s = stamps{t.look, side, map[grid.Floor]image.Image{}}
	}
	picture := art.PaintPlate(t.look.Board, image.Pt(pixels, pixels), radius)
	for cell := range t.floors.All {
		if floor := t.floors.Floor(cell); floor != grid.Hole {
			at := t.centre(float32(cell.Row), float32(cell.Col))
			x, y := inPixels(at.X-t.side/2), inPixels(at.Y-t.side/2)
			draw.Draw(picture, image.Rect(x, y, x+side, y+side), r.cellStamp(floor), image.Point{}, draw.Src)
		}
	}
	return picture
}

func (r *renderer) drawTray(size fyne.Size, g geometry, now *moment, look *theme.Look) {
	t := tray{g, float32(int(size.Width)), grid.Board{Rows: now.board.Rows, Cols: now.board.Cols}, look}
	for cell := range now.board.All {
		t.floors.SetFloor(cell, now.board.Floor(cell))
	}
	for _, step := range now.phase() {
		if step.Kind == grid.Peel && r.board.Timing().progress(step, now.elapsed) == 1 {
			t.floors.SetFloor(step.At, t.floors.Floor(step.At)-1)
		}
	}
	r.tray.Cover(t, fyne.NewSquareSize(t.width))
	r.objects = append(r.objects, r.tray.Object)
}
