package board

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"

	"tilewise/logic/grid"
	"tilewise/theme"
	"tilewise/ui/internal/widgets/art"
)

// Mark is a ring around the rectangle that has two cells at its corners.
type Mark struct {
	From, To grid.Cell
	Strong   bool
	// Swap marks two neighbours with a light under them and arrows between them, so that it cannot be
	// taken for a selection. It shows only while the pieces are at rest.
	Swap bool
	// NoArrows leaves a swap only its light.
	NoArrows bool
}

// Rings returns a mark around each of some cells.
func Rings(cells ...grid.Cell) (marks []Mark) {
	for _, cell := range cells {
		marks = append(marks, Mark{From: cell, To: cell})
	}
	return marks
}

// SwapMark returns the mark of a move between two cells.
func SwapMark(m grid.Move) Mark { return Mark{From: m.From, To: m.To(), Swap: true} }

var swapLight = color.NRGBA{R: 0xff, G: 0xf6, B: 0xc8, A: 0xff}

// drawLights goes under the pieces.
func (r *renderer) drawLights(g geometry) {
	const rim, opacity = 0.05, 0.8
	for _, mark := range r.board.marks {
		if mark.Swap && !r.board.track.Playing() {
			centre, size := g.span(mark.From, mark.To)
			size = size.Add(fyne.NewSquareSize(g.gap))
			light := r.box(centre, size, g.side/4, theme.Fade(swapLight, opacity))
			light.StrokeColor, light.StrokeWidth = art.Ink, max(1, g.side*rim)
		}
	}
}

func (r *renderer) drawMarks(g geometry, look *theme.Look) {
	// Shares of a cell's side.
	const ringWidth, ringRadius, arrowsSide = 0.07, 0.24, 0.5
	const strongWidth, strongFill = 1.6, 0.2
	plain, strong := look.Text, look.Accent
	if isDark(r.board.tint) {
		plain, strong = art.White, swapLight
	}
	for _, mark := range r.board.marks {
		centre, size := g.span(mark.From, mark.To)
		if mark.Swap {
			r.arrows.Draw(mark.From.Col == mark.To.Col, centre, g.side*arrowsSide, 1)
			r.arrows.Object.Hidden = mark.NoArrows || r.board.track.Playing()
			r.objects = append(r.objects, r.arrows.Object)
			continue
		}
		width := max(2, g.side*ringWidth)
		size = size.Add(fyne.NewSquareSize(g.gap + width))
		ring := r.box(centre, size, g.side*ringRadius, color.NRGBA{})
		ring.StrokeColor, ring.StrokeWidth = plain, width
		if mark.Strong {
			ring.StrokeColor, ring.StrokeWidth = strong, width*strongWidth
			ring.FillColor = theme.Fade(strong, strongFill)
		}
	}
}

func paintArrows(upright bool, pixels int) image.Image {
	const (
		disc     = "M50 8 C106 8 106 92 50 92 C-6 92 -6 8 50 8 Z"
		sideways = "M24 50 H76 M37 36 L23 50 L37 64 M63 36 L77 50 L63 64"
		upDown   = "M50 24 V76 M36 37 L50 23 L64 37 M36 63 L50 77 L64 63"
	)
	arrows := sideways
	if upright {
		arrows = upDown
	}
	drawing := art.Grown(disc, swapLight, 12) + art.Filled(disc, art.Ink) + art.Stroked(arrows, swapLight, 9)
	return art.Paint(drawing, 100, pixels)
}
