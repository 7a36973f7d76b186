package candies

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/theme"
	"tilewise/ui/internal/widgets/art"
	"tilewise/ui/internal/widgets/board"
	"tilewise/ui/internal/widgets/motion"
)

// These are for one wave, and keep the frame rate up when the whole board clears. With more blasts than
// mostTrimmed, none has a ring or stars, which would be lost among the others.
const mostSparks, mostTrimmed = 16, 6

// effects implements board.Effects. Its numbers are shares of a step's length, and sizes in cells.
type effects struct {
	scene     *board.Scene
	isCrowded bool
	// look and side are those that the pictures were painted for.
	look    *theme.Look
	side    float32
	flares  map[flare]*art.Pool[*art.Image[flare]]
	rays    art.Pool[*canvas.Line]
	objects []fyne.CanvasObject
}

func newEffects() *effects {
	return &effects{rays: art.Pool[*canvas.Line]{New: func() *canvas.Line { return &canvas.Line{} }}}
}

func (e *effects) Draw(scene *board.Scene) []fyne.CanvasObject {
	if scene.Look != e.look || scene.Side != e.side {
		e.look, e.side, e.flares = scene.Look, scene.Side, map[flare]*art.Pool[*art.Image[flare]]{}
	}
	e.scene, e.objects = scene, e.objects[:0]
	e.rays.Reset()
	for _, images := range e.flares {
		images.Reset()
	}
	e.isCrowded = countBlasts(scene.Phase) > mostTrimmed
	stride := 1 + len(scene.Phase)/mostSparks
	for i, step := range scene.Phase {
		since := scene.Beats - float32(step.Wait)
		switch {
		case since <= 0:
		case step.Kind == grid.Blast && since < board.BlastBeats:
			e.drawBlast(step, since)
		case step.Kind == grid.Ray && since < board.RayBeats:
			e.drawRay(step, since/board.RayBeats)
		case step.Kind.Hits() && since < board.ClearBeats:
			e.drawHit(step, since/board.ClearBeats, i%stride == 0)
		}
	}
	return e.objects
}

func countBlasts(phase grid.Phase) (count int) {
	for _, step := range phase {
		if step.Kind == grid.Blast {
			count++
		}
	}
	return count
}

func (e *effects) tint(piece grid.Piece) color.NRGBA {
	switch match3.KindOf(piece) {
	case match3.Blocker:
		return e.look.Blocker
	case match3.Strong, match3.Caged:
		return steel
	case match3.Moss:
		return leafGreen
	case match3.Rainbow:
		return e.look.Candy(match3.Yellow)
	default:
		return e.look.Candy(match3.ColourOf(piece))
	}
}

// put adds a flare, whose size is in cells.
func (e *effects) put(f flare, centre fyne.Position, width, height, opacity float32) {
	if e.flares[f] == nil {
		e.flares[f] = newFlarePool(e.look)
	}
	picture := e.flares[f].Take()
	size := fyne.NewSize(width*e.scene.Pitch, height*e.scene.Pitch)
	picture.Stretch(f, e.side*flareCells[f.shape], centre, size)
	picture.Object.Translucency = float64(1 - min(1, opacity))
	e.objects = append(e.objects, picture.Object)
}

// newFlarePool returns images of one flare, which share its painting.
func newFlarePool(look *theme.Look) *art.Pool[*art.Image[flare]] {
	var painting image.Image
	paint := func(f flare, pixels int) image.Image {
		if painting == nil {
			painting = f.paint(look, pixels)
		}
		return painting
	}
	return &art.Pool[*art.Image[flare]]{New: func() *art.Image[flare] { return art.NewImage(paint) }}
}

// grow adds a round flare that swells to a size, and fades in the second half of the way.
func (e *effects) grow(f flare, at grid.Cell, size, progress float32) {
	if progress > 0 && progress < 1 {
		size *= motion.EaseOut(progress)
		e.put(f, e.scene.Centre(at), size, size, 2*(1-progress))
	}
}

// drawHit throws sparks off a candy, and rubble off anything else.
func (e *effects) drawHit(step grid.Step, progress float32, hasSparks bool) {
	const reach = 1.7
	hit := e.scene.Board.At(step.At)
	switch {
	case !match3.Movable(hit):
		e.grow(flare{rubble, e.tint(hit)}, step.At, reach, progress)
	case match3.KindOf(step.Piece) == match3.Moss:
	case step.Kind == grid.Merge:
		e.grow(flare{twinkle, e.tint(step.Piece)}, step.At, reach, 2*progress)
	case hasSparks:
		e.grow(flare{sparks, e.tint(hit)}, step.At, reach, progress)
	}
}

// drawBlast gives each special, and each pair of them, a look of its own.
func (e *effects) drawBlast(step grid.Step, since float32) {
	tint, progress := e.tint(step.Piece), since/board.BlastBeats
	kind, with := match3.KindOf(step.Piece), match3.KindOf(step.With)
	switch {
	case kind == match3.Rainbow:
		// The ring keeps pace with the candies that it clears, and is gone before it covers the screen.
		const reach, fade = 6.5, 3
		if since < reach {
			side := 2 * since
			e.put(flare{shape: rainbowRing}, e.scene.Centre(step.Origin), side, side, (reach-since)/fade)
		}
		e.grow(flare{twinkle, tint}, step.Origin, 5, 1.2*progress)
	case kind == match3.Bomb && with == match3.Bomb:
		e.grow(flare{fireball, tint}, step.Origin, 5.6, progress)
		e.grow(flare{shockRing, e.tint(step.With)}, step.Origin, 7, 1.4*progress)
		e.grow(flare{shockRing, tint}, step.Origin, 6, 1.4*progress-0.4)
	case kind == match3.Bomb:
		e.grow(flare{fireball, tint}, step.Origin, 3.3, 1.2*progress)
		if !e.isCrowded {
			e.grow(flare{shockRing, tint}, step.Origin, 3.8, 1.5*progress)
		}
	default:
		e.drawBeams(step, since)
	}
}

// drawBeams fires a stripe along each line of its blast. A pair flashes where its beams cross.
func (e *effects) drawBeams(step grid.Step, since float32) {
	tint, progress := e.tint(step.Piece), since/board.BlastBeats
	if isRow := step.At.Col-step.From.Col > step.At.Row-step.From.Row; isRow {
		for row := step.From.Row; row <= step.At.Row; row++ {
			origin := grid.Cell{Row: row, Col: step.Origin.Col}
			e.drawBeam(flare{rowBeam, tint}, origin, origin.Col-step.From.Col, step.At.Col-origin.Col, since)
		}
		return
	}
	if step.With != grid.Empty {
		tint = e.tint(step.With)
	}
	for col := step.From.Col; col <= step.At.Col; col++ {
		origin := grid.Cell{Row: step.Origin.Row, Col: col}
		e.drawBeam(flare{columnBeam, tint}, origin, origin.Row-step.From.Row, step.At.Row-origin.Row, since)
	}
	switch {
	case match3.KindOf(step.With) == match3.Bomb:
		e.grow(flare{fireball, tint}, step.Origin, 3.6, 1.3*progress)
	case step.With != grid.Empty:
		e.grow(flare{twinkle, tint}, step.Origin, 4, 1.3*progress)
	}
}

// drawBeam grows both ways from a cell, by one cell a beat, with a star at each end. It reaches so many
// cells back and on.
func (e *effects) drawBeam(f flare, origin grid.Cell, back, on int8, since float32) {
	const fullWidth, headSize, toEdge = 0.62, 1.3, 0.45
	behind, ahead := min(since, float32(back)+toEdge), min(since, float32(on)+toEdge)
	along := func(cells float32) fyne.Position {
		if f.shape == rowBeam {
			return e.scene.Centre(origin).AddXY(cells*e.scene.Pitch, 0)
		}
		return e.scene.Centre(origin).AddXY(0, cells*e.scene.Pitch)
	}
	progress := since / board.BlastBeats
	length, width := behind+ahead, fullWidth*(1-progress*progress)
	if f.shape == columnBeam {
		length, width = width, length
	}
	e.put(f, along((ahead-behind)/2), length, width, 1)
	if e.isCrowded {
		return
	}
	if since == behind {
		e.put(flare{twinkle, f.tint}, along(-behind), headSize, headSize, 1)
	}
	if since == ahead {
		e.put(flare{twinkle, f.tint}, along(ahead), headSize, headSize, 1)
	}
}

// drawRay sends a bolt from a rainbow to a candy, or a shoot from moss.
func (e *effects) drawRay(step grid.Step, progress float32) {
	const boltWidth, shootWidth, headSize, headSpeed = 0.1, 0.4, 0.9, 1.8
	from, to, tint := e.scene.Centre(step.From), e.scene.Centre(step.At), e.tint(step.Piece)
	along := func(share float32) fyne.Position {
		share = min(1, max(0, share))
		return from.AddXY((to.X-from.X)*share, (to.Y-from.Y)*share)
	}
	ray := e.rays.Take()
	ray.Position1, ray.Position2 = along(2*progress-1), along(headSpeed*progress)
	e.objects = append(e.objects, ray)
	if match3.KindOf(step.Piece) == match3.Moss {
		ray.StrokeColor, ray.StrokeWidth = mossGreen, e.side*shootWidth
		return
	}
	ray.StrokeColor, ray.StrokeWidth = lighter(tint, 0.6), e.side*boltWidth
	e.put(flare{twinkle, tint}, ray.Position2, headSize, headSize, 1)
}
