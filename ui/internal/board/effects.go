package board

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"

	"tilewise/logic/grid"
	"tilewise/theme"
	"tilewise/ui/internal/motion"
)

const (
	sparksEach = 5
	// mostSparks keeps the frame rate up when the whole board clears.
	mostSparks = 40
)

var flash = color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}

// drawEffects adds what a phase shows apart from its pieces.
func (r *renderer) drawEffects(g geometry, m *moment, look *theme.Look) {
	if m.backward {
		return
	}
	cleared := 0
	for _, step := range m.phase() {
		if step.Kind == grid.Clear {
			cleared++
		}
	}
	for _, step := range m.phase() {
		switch step.Kind {
		case grid.Clear:
			r.drawSparks(g, step, min(sparksEach, max(1, mostSparks/cleared)), m.progress, r.board.style.Tint(step.Piece, look))
		case grid.Blast:
			r.drawBlast(g, step, m.progress, r.board.style.Tint(step.Piece, look))
		case grid.Ray:
			r.drawRay(g, step, m.progress, r.board.style.Tint(step.Piece, look))
		default:
		}
	}
}

func (r *renderer) drawSparks(g geometry, step grid.Step, count int, progress float32, tint color.NRGBA) {
	const wait = 0.2
	flight := (progress - wait) / (1 - wait)
	for i := 0; i < count && flight > 0; i++ {
		// Each cell throws its sparks at angles of its own, the same in every frame.
		sin, cos := math.Sincos(2*math.Pi*float64(i)/float64(count) + 2.4*float64(step.At.Row) + 1.1*float64(step.At.Col))
		reach := (0.25 + 0.5*motion.EaseOut(flight)) * (1 - 0.25*float32(i%2))
		centre := g.centre(float32(step.At.Row)+reach*float32(sin)+0.25*flight*flight, float32(step.At.Col)+reach*float32(cos))
		size := g.side * 0.24 * (1 - flight*flight)
		r.box(centre, fyne.NewSquareSize(size), size/2, tint)
	}
}

// drawBlast sweeps a flash from the middle of its rectangle to the edges.
func (r *renderer) drawBlast(g geometry, step grid.Step, progress float32, tint color.NRGBA) {
	centre, size := g.span(step.From, step.At)
	grown := motion.EaseOut(min(1, 2.5*progress))
	size = fyne.NewSize(between(g.side/2, size.Width, grown), between(g.side/2, size.Height, grown))
	opacity := min(1, 2*(1-progress))
	wave := r.box(centre, size, g.side/2, theme.Fade(theme.Mix(tint, flash, 0.65), 0.6*opacity))
	wave.StrokeColor, wave.StrokeWidth = theme.Fade(tint, opacity), g.side*0.08
}

func (r *renderer) drawRay(g geometry, step grid.Step, progress float32, tint color.NRGBA) {
	along := func(share float32) fyne.Position {
		share = motion.EaseOut(min(1, max(0, share)))
		return g.centre(between(float32(step.From.Row), float32(step.At.Row), share), between(float32(step.From.Col), float32(step.At.Col), share))
	}
	ray := r.rays.take()
	ray.Position1, ray.Position2 = along(1.5*progress-0.5), along(3*progress)
	ray.StrokeColor, ray.StrokeWidth = theme.Mix(tint, flash, 0.4), g.side*0.08
	r.objects = append(r.objects, ray)
}

func (r *renderer) drawMarks(g geometry, look *theme.Look) {
	for _, mark := range r.board.marks {
		centre, size := g.span(mark.From, mark.To)
		width := max(2, g.side*0.07)
		ring := r.box(centre, size.AddWidthHeight(g.gap+width, g.gap+width), g.side*0.24, color.NRGBA{})
		ring.StrokeColor, ring.StrokeWidth = look.Text, width
		if mark.Strong {
			ring.StrokeColor, ring.StrokeWidth, ring.FillColor = look.Accent, width*1.6, theme.Fade(look.Accent, 0.2)
		}
	}
}
