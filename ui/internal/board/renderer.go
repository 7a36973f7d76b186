package board

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/logic/grid"
	"tilewise/theme"
	"tilewise/ui/internal/art"
)

// pool hands out the same objects in every frame, and makes more only when it runs short.
type pool[T comparable] struct {
	create func() T
	items  []T
	used   int
}

func (p *pool[T]) take() T {
	if p.used == len(p.items) {
		p.items = append(p.items, p.create())
	}
	p.used++
	return p.items[p.used-1]
}

// renderer keeps no state of its own, as Fyne may destroy it while the board is hidden.
type renderer struct {
	board *Board
	tray  *art.Image[tray]
	// tick is drawn nowhere. It only asks for frames.
	tick  canvas.Rectangle
	boxes pool[*canvas.Rectangle]
	rays  pool[*canvas.Line]
	// A sprite stays with one kind of piece, so that its text or picture need not be made again.
	sprites map[grid.Piece]*pool[Sprite]
	poses   []Pose
	objects []fyne.CanvasObject
}

func newRenderer(b *Board) *renderer {
	r := &renderer{board: b, tray: art.NewImage(tray.paint), sprites: map[grid.Piece]*pool[Sprite]{}}
	r.boxes.create = func() *canvas.Rectangle { return &canvas.Rectangle{} }
	r.rays.create = func() *canvas.Line { return &canvas.Line{} }
	r.Layout(b.Size())
	return r
}

func (r *renderer) Layout(size fyne.Size) {
	r.objects, r.boxes.used, r.rays.used = append(r.objects[:0], &r.tick), 0, 0
	look, now := r.board.look(), r.board.moment()
	if now.board.Rows == 0 || min(size.Width, size.Height) < 1 {
		return
	}
	g := r.board.measure(size)
	r.drawTray(size, g, &now.board, look)
	r.drawLayers(g, &now, look)
	r.drawPieces(g, &now, look)
	r.drawEffects(g, &now, look)
	r.drawMarks(g, look)
}

// box adds a rounded rectangle.
func (r *renderer) box(centre fyne.Position, size fyne.Size, radius float32, fill color.NRGBA) *canvas.Rectangle {
	box := r.boxes.take()
	box.FillColor, box.CornerRadius, box.StrokeWidth = fill, radius, 0
	box.Resize(size)
	box.Move(centre.SubtractXY(size.Width/2, size.Height/2))
	r.objects = append(r.objects, box)
	return box
}

func (r *renderer) drawPieces(g geometry, now *moment, look *theme.Look) {
	for _, sprites := range r.sprites {
		sprites.used = 0
	}
	lean := r.lean(g.side * 0.08)
	r.poses = r.board.Timing.poses(r.poses[:0], now)
	for _, pose := range r.poses {
		if r.sprites[pose.Piece] == nil {
			r.sprites[pose.Piece] = &pool[Sprite]{create: r.board.style.NewSprite}
		}
		sprite := r.sprites[pose.Piece].take()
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
func (*renderer) MinSize() fyne.Size             { return fyne.NewSquareSize(120) }
func (*renderer) Destroy()                       {}
