package board

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/logic/grid"
	"tilewise/theme"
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
	boxes pool[*canvas.Rectangle]
	rays  pool[*canvas.Line]
	// A sprite stays with one kind of piece, so that its text or picture need not be made again.
	sprites map[grid.Piece]*pool[Sprite]
	poses   []Pose
	objects []fyne.CanvasObject
}

func newRenderer(b *Board) *renderer {
	r := &renderer{board: b, sprites: map[grid.Piece]*pool[Sprite]{}}
	r.boxes.create = func() *canvas.Rectangle { return &canvas.Rectangle{} }
	r.rays.create = func() *canvas.Line { return &canvas.Line{} }
	r.Layout(b.Size())
	return r
}

func (r *renderer) Layout(size fyne.Size) {
	r.objects, r.boxes.used, r.rays.used = r.objects[:0], 0, 0
	look, now := r.board.look(), r.board.moment()
	r.drawTray(size, look.Board)
	if now.board.Rows == 0 || size.IsZero() {
		return
	}
	g := r.board.measure(size)
	r.drawFloors(g, &now, look)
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

// drawTray rounds only the two ends. Without a graphics card, each pixel of a rounded rectangle costs many times a plain one's.
func (r *renderer) drawTray(size fyne.Size, fill color.NRGBA) {
	corner, middle := Corner(size), size.Width/2
	r.box(fyne.NewPos(middle, size.Height/2), size.SubtractWidthHeight(0, 2*corner), 0, fill)
	for _, y := range [...]float32{corner, size.Height - corner} {
		r.box(fyne.NewPos(middle, y), fyne.NewSize(size.Width, 2*corner), corner, fill)
	}
}

func (r *renderer) drawFloors(g geometry, now *moment, look *theme.Look) {
	floors := now.board
	if now.progress > 0.4 {
		floors = now.phase().Apply(floors)
	}
	for cell := range floors.All {
		layers := floors.Floor(cell)
		if layers == grid.Hole {
			continue
		}
		well := r.box(g.centre(float32(cell.Row), float32(cell.Col)), fyne.NewSquareSize(g.side), g.side*CornerShare, look.Floor(layers))
		if layers > 0 {
			// The rim grows with the layers, so that they can be told apart without colour.
			well.StrokeColor, well.StrokeWidth = look.Floor(layers+1), g.side*0.045*float32(layers)
			well.CornerRadius *= 2
		}
	}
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
	// Any part asks for a new frame. The whole widget would also have every picture sent to the graphics card again.
	canvas.Refresh(r.objects[0])
}

func (r *renderer) Objects() []fyne.CanvasObject { return r.objects }
func (*renderer) MinSize() fyne.Size             { return fyne.NewSquareSize(120) }
func (*renderer) Destroy()                       {}
