package learn

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/internal/learn/lesson"
	"tilewise/internal/learn/puzzle"
	"tilewise/logic/grid"
	"tilewise/theme"
	"tilewise/ui/internal/widgets/kit"
)

// lessonCard is a lesson with a picture of its board, and how far the player has come.
type lessonCard struct {
	kit.Card
	screen *Screen
	lesson *lesson.Lesson
}

func newLessonCard(s *Screen, taught *lesson.Lesson) *lessonCard {
	c := &lessonCard{screen: s, lesson: taught}
	c.Init(s.needs.Kit, c, func() string { return c.title() + ", " + c.caption() }, func() { s.take(taught) })
	return c
}

func (c *lessonCard) results() puzzle.Results { return c.screen.standing.lessons[c.lesson] }

func (c *lessonCard) isNext() bool { return c.screen.standing.next.Lesson == c.lesson }

func (c *lessonCard) title() string { return c.Kit.Words.Text(c.lesson.Title) }

func (c *lessonCard) caption() string {
	args := c.screen.solvedIn(c.lesson)
	switch {
	case c.results().Count(puzzle.Open) == 0:
		return c.Kit.Words.Fill("learn.finished", args)
	case c.isNext():
		return c.Kit.Words.Fill("learn.next", args)
	}
	return c.Kit.Words.Fill("learn.solved", args)
}

// CreateRenderer implements fyne.Widget.
func (c *lessonCard) CreateRenderer() fyne.WidgetRenderer {
	const (
		pad, barHeight, trackFade       = 8, 6, 0.12
		titleText, captionText          = 16, 12
		titleLine, captionLine, barLine = 0.27, 0.53, 0.74
	)
	face, track, bar := &canvas.Rectangle{}, &canvas.Rectangle{}, &canvas.Rectangle{}
	title, caption := kit.NewBold(), kit.NewRegular()
	picture := newThumbnail(c.lesson.Demo.Board.Size())
	parts := append([]fyne.CanvasObject{face, title, caption, track, bar}, picture.parts()...)
	return &kit.Renderer{Widget: c, Parts: parts, Draw: func(size fyne.Size) {
		look, z := c.Kit.Look(), c.Kit.Zoom()
		c.DrawCard(face)
		picture.draw(c.board(), look, fyne.NewSquareOffsetPos(pad*z), size.Height-2*pad*z)

		left := size.Height + pad*z/2
		room := size.Width - left - 2*pad*z
		title.Text, title.Color = c.title(), look.Text
		kit.Fit(title, titleText*z, fyne.NewPos(left, size.Height*titleLine), fyne.TextAlignLeading, room)
		caption.Text, caption.Color, caption.TextStyle.Bold = c.caption(), look.Muted, c.isNext()
		if c.isNext() {
			caption.Color = look.Text
		}
		captionAt := fyne.NewPos(left, size.Height*captionLine)
		kit.Fit(caption, captionText*z, captionAt, fyne.TextAlignLeading, room)

		top := kit.Whole(size.Height * barLine)
		kit.PutPill(track, theme.Mix(look.Card, look.Text, trackFade), left, top, room, barHeight*z)
		share := float32(c.results().Count(puzzle.Solved)) / float32(len(c.results()))
		kit.PutPill(bar, look.Accent, left, top, room*share, barHeight*z)
		bar.Hidden = share == 0
	}}
}

func (c *lessonCard) board() grid.Board {
	return c.screen.standing.Home.OrFirst().Symmetry().Board(c.lesson.Demo.Board.Grid())
}

// thumbnail is a board in its colours alone, as numbers would be too small to read.
type thumbnail struct {
	tray  canvas.Rectangle
	cells []canvas.Rectangle
}

func newThumbnail(side int) *thumbnail { return &thumbnail{cells: make([]canvas.Rectangle, side*side)} }

func (t *thumbnail) parts() []fyne.CanvasObject {
	parts := []fyne.CanvasObject{&t.tray}
	for i := range t.cells {
		parts = append(parts, &t.cells[i])
	}
	return parts
}

func (t *thumbnail) draw(board grid.Board, look *theme.Look, at fyne.Position, side float32) {
	const gapsInSide, trayRadiusInGaps = 15, 1.5
	rim := kit.Whole(side / gapsInSide)
	gap := rim / 2
	kit.PutRounded(&t.tray, look.Board, rim*trayRadiusInGaps, at, fyne.NewSquareSize(side))
	pitch := (side - 2*rim + gap) / float32(board.Rows)
	for cell, piece := range board.All {
		fill := look.Cell
		if piece != grid.Empty {
			fill = look.Tile(piece).Fill
		}
		corner := at.AddXY(rim+float32(cell.Col)*pitch, rim+float32(cell.Row)*pitch)
		square := &t.cells[cell.Row*board.Cols+cell.Col]
		kit.PutRounded(square, fill, gap, corner, fyne.NewSquareSize(pitch-gap))
	}
}
