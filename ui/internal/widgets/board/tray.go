package board

import (
	"image"
	"image/color"
	"image/draw"
	"iter"
	"math"

	"fyne.io/fyne/v2"

	"tilewise/logic/grid"
	"tilewise/theme"
	"tilewise/ui/internal/widgets/art"
	"tilewise/ui/internal/widgets/kit"
)

// tray is the board with its empty cells and their layers. It is one picture, as without a graphics card
// each pixel of a rounded rectangle costs many times a picture's.
type tray struct {
	geometry
	size fyne.Size
	// floors has no pieces.
	floors grid.Board
	look   *theme.Look
	// tint is zero unless the board is cut out.
	tint color.NRGBA
}

func (t tray) inPixels(length float32, pixels int) int {
	return int(math.Round(float64(length * float32(pixels) / t.size.Width)))
}

// bounds returns those of its picture.
func (t tray) bounds(pixels int) image.Rectangle {
	return image.Rect(0, 0, pixels, t.inPixels(t.size.Height, pixels))
}

// places yields each cell that is no hole, with its square in a picture so many pixels wide.
func (t tray) places(pixels int) iter.Seq2[grid.Cell, image.Rectangle] {
	side := t.inPixels(t.side, pixels)
	return func(yield func(grid.Cell, image.Rectangle) bool) {
		for cell := range t.floors.All {
			at := t.centre(float32(cell.Row), float32(cell.Col))
			x, y := t.inPixels(at.X-t.side/2, pixels), t.inPixels(at.Y-t.side/2, pixels)
			if t.floors.Floor(cell) != grid.Hole && !yield(cell, image.Rect(x, y, x+side, y+side)) {
				return
			}
		}
	}
}

// stamps are the small paintings that a tray is copied together from. They outlast a change of its layers.
type stamps struct {
	look   *theme.Look
	side   int
	well   image.Image
	floors map[grid.Floor]image.Image
}

func newStamps(look *theme.Look, side int) stamps {
	well := art.Filled("M0 0 H100 V100 H0 Z", look.Board) + art.Rounded(100*CornerShare, look.Cell)
	return stamps{look, side, art.Paint(well, 100, side), map[grid.Floor]image.Image{}}
}

func (r *renderer) floorStamp(floor grid.Floor) image.Image {
	s := &r.stamps
	if s.floors[floor] == nil {
		s.floors[floor] = r.board.style.PaintFloor(floor, s.look, s.side)
	}
	return s.floors[floor]
}

// paintTray copies small paintings to each cell, which is quick at any size.
func (r *renderer) paintTray(t tray, pixels int) image.Image {
	if side := max(1, t.inPixels(t.side, pixels)); r.stamps.look != t.look || r.stamps.side != side {
		r.stamps = newStamps(t.look, side)
	}
	if t.tint != (color.NRGBA{}) {
		return r.paintCutOut(t, pixels)
	}
	radius := t.inPixels(art.Corner(t.size), pixels)
	picture := art.PaintPlate(t.look.Board, t.bounds(pixels).Size(), radius)
	for cell, place := range t.places(pixels) {
		draw.Draw(picture, place, r.stamps.well, image.Point{}, draw.Src)
		if floor := t.floors.Floor(cell); floor > 0 {
			draw.Draw(picture, place, r.floorStamp(floor), image.Point{}, draw.Over)
		}
	}
	return picture
}

func (r *renderer) drawTray(size fyne.Size, g geometry, now *moment, look *theme.Look) {
	bare := grid.Board{Rows: now.board.Rows, Cols: now.board.Cols}
	t := tray{g, fyne.NewSize(kit.Whole(size.Width), kit.Whole(size.Height)), bare, look, r.board.tint}
	for cell := range now.board.All {
		t.floors.SetFloor(cell, now.board.Floor(cell))
	}
	for _, step := range now.phase() {
		if step.Kind == grid.Peel && r.board.Timing().progress(step, now.elapsed) == 1 {
			t.floors.SetFloor(step.At, t.floors.Floor(step.At)-1)
		}
	}
	r.tray.Cover(t, t.size)
	r.objects = append(r.objects, r.tray.Object)
}
