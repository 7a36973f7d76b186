package board

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/logic/grid"
)

// Shares of a cell's side.
const (
	gapShare = 0.135
	// CornerShare is the radius of a cell's corners.
	CornerShare = 0.12
)

// geometry holds a board's measures, all derived from its width.
type geometry struct {
	origin    fyne.Position
	side, gap float32
}

// measure keeps sides and gaps whole, so that no gap is a pixel wider than its neighbour.
func measure(size fyne.Size, rows, cols int8) geometry {
	n := float32(max(rows, cols))
	width := min(size.Width, size.Height)
	gap := float32(math.Round(float64(gapShare * width / (n + gapShare*(n+1)))))
	side := float32(math.Floor(float64((width - gap*(n+1)) / n)))
	span := func(cells int8) float32 { return float32(cells)*(side+gap) - gap }
	return geometry{fyne.NewPos((size.Width-span(cols))/2, (size.Height-span(rows))/2), side, gap}
}

func (g geometry) centre(row, col float32) fyne.Position {
	return g.origin.AddXY(col*(g.side+g.gap)+g.side/2, row*(g.side+g.gap)+g.side/2)
}

// Corner returns the radius of the board's own corners.
func Corner(size fyne.Size) float32 { return min(size.Width, size.Height) * 0.045 }

// renderer keeps no state of its own, as Fyne may destroy it while the board is hidden.
type renderer struct {
	board   *Board
	tray    *canvas.Rectangle
	wells   []*canvas.Rectangle
	sprites []Sprite
	poses   []Pose
	objects []fyne.CanvasObject
}

func newRenderer(b *Board) *renderer {
	r := &renderer{board: b, tray: &canvas.Rectangle{}}
	r.Layout(b.Size())
	return r
}

func (r *renderer) Layout(size fyne.Size) {
	look, cells := r.board.look(), &r.board.shown.After
	r.tray.FillColor, r.tray.CornerRadius = look.Board, Corner(size)
	r.tray.Resize(size)
	r.objects = append(r.objects[:0], r.tray)
	if cells.Rows == 0 || size.IsZero() {
		return
	}
	g := measure(size, cells.Rows, cells.Cols)

	used := 0
	for cell := range cells.All {
		if used == len(r.wells) {
			r.wells = append(r.wells, &canvas.Rectangle{})
		}
		well := r.wells[used]
		used++
		well.FillColor, well.CornerRadius = look.Cell, g.side*CornerShare
		well.Resize(fyne.NewSquareSize(g.side))
		well.Move(g.centre(float32(cell.Row), float32(cell.Col)).SubtractXY(g.side/2, g.side/2))
		r.objects = append(r.objects, well)
	}

	lean := r.lean(g.gap * 0.6)
	r.poses = r.board.Poses(r.poses[:0])
	for i, pose := range r.poses {
		if i == len(r.sprites) {
			r.sprites = append(r.sprites, r.board.style.NewSprite())
		}
		r.sprites[i].Draw(pose.Piece, g.centre(pose.Row, pose.Col).Add(lean), g.side, pose.Scale, look)
		r.objects = append(r.objects, r.sprites[i].Objects()...)
	}
}

func (r *renderer) lean(reach float32) fyne.Delta {
	if !r.board.push.Playing() {
		return fyne.Delta{}
	}
	reach *= swell(r.board.push.Progress())
	return [...]fyne.Delta{
		grid.Up: {DY: -reach}, grid.Down: {DY: reach}, grid.Left: {DX: -reach}, grid.Right: {DX: reach},
	}[r.board.pushed]
}

func (r *renderer) Refresh() {
	r.Layout(r.board.Size())
	canvas.Refresh(r.board)
}

func (r *renderer) Objects() []fyne.CanvasObject { return r.objects }
func (*renderer) MinSize() fyne.Size             { return fyne.NewSquareSize(120) }
func (*renderer) Destroy()                       {}
