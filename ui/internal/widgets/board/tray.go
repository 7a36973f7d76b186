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

// bare returns the tray without its layers.
func (t tray) bare() tray {
	for cell := range t.floors.All {
		t.floors.SetFloor(cell, min(0, t.floors.Floor(cell)))
	}
	return t
}

// paintBare copies one small painting to each cell, which is quick at any size.
func (t tray) paintBare(pixels int) *image.RGBA {
	if t.tint != (color.NRGBA{}) {
		return t.paintCutOut(pixels)
	}
	drawing := art.Filled("M0 0 H100 V100 H0 Z", t.look.Board) + art.Rounded(100*CornerShare, t.look.Cell)
	well := art.Paint(drawing, 100, max(1, t.inPixels(t.side, pixels)))
	picture := art.PaintPlate(t.look.Board, t.bounds(pixels).Size(), t.inPixels(art.Corner(t.size), pixels))
	for _, place := range t.places(pixels) {
		draw.Draw(picture, place, well, image.Point{}, draw.Src)
	}
	return picture
}

// painted is a tray's picture, which outlasts a change of its layers.
type painted struct {
	tray    tray
	picture *image.RGBA
	// under has the bare cells that lie under layers, and layers the picture of each number of those.
	under  map[grid.Cell]*image.RGBA
	layers map[grid.Floor]image.Image
}

// paintTray paints only the cells whose layers have changed, as in a cascade some do every few frames.
func (r *renderer) paintTray(t tray, pixels int) image.Image {
	p := &r.painted
	if p.tray.bare() != t.bare() || p.picture.Rect.Dx() != pixels {
		*p = painted{t.bare(), t.paintBare(pixels), map[grid.Cell]*image.RGBA{}, map[grid.Floor]image.Image{}}
	}
	for cell, place := range t.places(pixels) {
		floor := t.floors.Floor(cell)
		if floor == p.tray.floors.Floor(cell) {
			continue
		}
		if p.under[cell] == nil {
			p.under[cell] = image.NewRGBA(place)
			draw.Draw(p.under[cell], place, p.picture, place.Min, draw.Src)
		}
		draw.Draw(p.picture, place, p.under[cell], place.Min, draw.Src)
		if floor == 0 {
			continue
		}
		if p.layers[floor] == nil {
			p.layers[floor] = r.board.style.PaintFloor(floor, t.look, max(1, place.Dx()))
		}
		draw.Draw(p.picture, place, p.layers[floor], image.Point{}, draw.Over)
	}
	p.tray = t
	return p.picture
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
