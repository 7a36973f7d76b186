package gamecards

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/logic/grid"
	"tilewise/theme"
	"tilewise/ui/internal/widgets/kit"
)

// The least width of a BoardCard, and its height.
const (
	BoardCardWidth  = 280
	BoardCardHeight = 76
)

// NoBar is the Share of a card that has none.
const NoBar = -1

// BoardFace is what a BoardCard shows.
type BoardFace struct {
	Board          grid.Board
	Title, Caption string
	// IsNext makes the caption stand out.
	IsNext bool
	// Share is the length of the bar, from 0 to 1.
	Share float32
}

// BoardCard leads to something that has a board of 2048, of which it has a picture.
type BoardCard struct {
	kit.Card
	read func() BoardFace
}

// NewBoardCard returns one that asks for its face at each refresh.
func NewBoardCard(k *kit.Kit, read func() BoardFace, onPress func()) *BoardCard {
	c := &BoardCard{read: read}
	c.Init(k, c, c.spoken, onPress)
	return c
}

func (c *BoardCard) spoken() string {
	face := c.read()
	return face.Title + ", " + face.Caption
}

// CreateRenderer implements fyne.Widget.
func (c *BoardCard) CreateRenderer() fyne.WidgetRenderer {
	const (
		pad, barHeight, trackFade                    = 8, 6, 0.12
		titleText, captionText                       = 16, 12
		titleLine, captionLine, barLine, dropWithout = 0.27, 0.53, 0.74, 0.1
	)
	face, track, bar := &canvas.Rectangle{}, &canvas.Rectangle{}, &canvas.Rectangle{}
	title, caption, picture := kit.NewBold(), kit.NewRegular(), &thumbnail{}
	r := &kit.Renderer{Widget: c}
	r.Draw = func(size fyne.Size) {
		look, z, shown := c.Kit.Look(), c.Kit.Zoom(), c.read()
		c.DrawCard(face)
		picture.draw(shown.Board, look, fyne.NewSquareOffsetPos(pad*z), size.Height-2*pad*z)
		r.Parts = append([]fyne.CanvasObject{face, title, caption, track, bar}, picture.parts()...)

		left := size.Height + pad*z/2
		room := size.Width - left - 2*pad*z
		track.Hidden, bar.Hidden = shown.Share == NoBar, shown.Share <= 0
		line := func(share float32) fyne.Position {
			if track.Hidden {
				share += dropWithout
			}
			return fyne.NewPos(left, size.Height*share)
		}
		title.Text, title.Color = shown.Title, look.Text
		kit.Cut(title, max(kit.LeastCaption, kit.FitBold(title.Text, room, titleText*z)), line(titleLine),
			fyne.TextAlignLeading, room)
		caption.Text, caption.Color, caption.TextStyle.Bold = shown.Caption, look.Muted, shown.IsNext
		if shown.IsNext {
			caption.Color = look.Text
		}
		kit.DropParts(caption, kit.LeastText, room)
		kit.Fit(caption, captionText*z, line(captionLine), fyne.TextAlignLeading, room)

		top := kit.Whole(size.Height * barLine)
		kit.PutPill(track, theme.Mix(look.Card, look.Text, trackFade), left, top, room, barHeight*z)
		kit.PutPill(bar, look.Accent, left, top, room*max(0, shown.Share), barHeight*z)
	}
	return r
}

// thumbnail is a board in its colours alone, as numbers would be too small to read.
type thumbnail struct {
	tray  canvas.Rectangle
	cells []canvas.Rectangle
}

func (t *thumbnail) parts() []fyne.CanvasObject {
	parts := []fyne.CanvasObject{&t.tray}
	for i := range t.cells {
		parts = append(parts, &t.cells[i])
	}
	return parts
}

func (t *thumbnail) draw(board grid.Board, look *theme.Look, at fyne.Position, side float32) {
	const gapsInSide, trayRadiusInGaps = 15, 1.5
	if count := int(board.Rows * board.Cols); len(t.cells) != count {
		t.cells = make([]canvas.Rectangle, count)
	}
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
