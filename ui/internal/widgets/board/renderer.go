package board

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/logic/grid"
	"tilewise/theme"
	"tilewise/ui/internal/widgets/art"
)

const (
	// leanShare is how far a blocked move pushes a piece, as a share of its side.
	leanShare = 0.08
	leastSide = 120
)

// renderer keeps no state of its own, as Fyne may destroy it while the board is hidden.
type renderer struct {
	board   *Board
	tray    *art.Image[tray]
	painted painted
	// tick draws nothing. Refreshing it asks Fyne for a frame.
	tick    canvas.Rectangle
	boxes   art.Pool[*canvas.Rectangle]
	arrows  *art.Image[bool]
	effects Effects
	// A sprite stays with one kind of piece, so that its text or picture need not be made again.
	sprites map[grid.Piece]*art.Pool[Sprite]
	poses   []Pose
	objects []fyne.CanvasObject
}

func newRenderer(b *Board) *renderer {
	r := &renderer{board: b, arrows: art.NewImage(paintArrows), sprites: map[grid.Piece]*art.Pool[Sprite]{}}
	r.tray = art.NewImage(r.paintTray).Unsmoothed()
	r.boxes.New = func() *canvas.Rectangle { return &canvas.Rectangle{} }
	if b.style.NewEffects != nil {
		r.effects = b.style.NewEffects()
	}
	r.Layout(b.Size())
	return r
}

func (r *renderer) Layout(size fyne.Size) {
	r.objects = append(r.objects[:0], &r.tick)
	r.boxes.Reset()
	look, now := r.board.kit.Look(), r.board.moment()
	if now.board.Rows == 0 || min(size.Width, size.Height) < 1 {
		return
	}
	g := r.board.measure(size)
	r.drawTray(size, g, &now, look)
	r.drawLights(g)
	r.drawPieces(g, &now, look)
	r.drawEffects(g, &now, look)
	r.drawMarks(g, look)
}

// box adds a rounded rectangle.
func (r *renderer) box(
	centre fyne.Position,
	size fyne.Size,
	radius float32,
	fill color.NRGBA,
) *canvas.Rectangle {
	box := r.boxes.Take()
	box.FillColor, box.CornerRadius, box.StrokeWidth = fill, radius, 0
	box.Resize(size)
	box.Move(centre.SubtractXY(size.Width/2, size.Height/2))
	r.objects = append(r.objects, box)
	return box
}

func (r *renderer) drawPieces(g geometry, now *moment, look *theme.Look) {
	for _, sprites := range r.sprites {
		sprites.Reset()
	}
	lean := r.lean(g.side * leanShare)
	r.poses = r.board.Timing().poses(r.poses[:0], now)
	for _, pose := range r.poses {
		if r.sprites[pose.Piece] == nil {
			r.sprites[pose.Piece] = &art.Pool[Sprite]{New: r.board.style.NewSprite}
		}
		sprite := r.sprites[pose.Piece].Take()
		sprite.Draw(pose.Piece, g.centre(pose.Row, pose.Col).Add(lean), g.side, pose.Scale, look)
		r.objects = append(r.objects, sprite.Objects()...)
	}
}

func (r *renderer) lean(reach float32) fyne.Delta {
	if !r.board.push.Playing() {
		return fyne.Delta{}
	}
	reach *= swell(r.board.push.Progress())
	way := grid.Cell{}.Toward(r.board.pushed)
	return fyne.NewDelta(reach*float32(way.Col), reach*float32(way.Row))
}

func (r *renderer) Refresh() {
	r.Layout(r.board.Size())
	canvas.Refresh(&r.tick) // The whole widget would have every picture sent to the graphics card again.
}

func (r *renderer) Objects() []fyne.CanvasObject { return r.objects }
func (*renderer) MinSize() fyne.Size             { return fyne.NewSquareSize(leastSide) }
func (*renderer) Destroy()                       {}
