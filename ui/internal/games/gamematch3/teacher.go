package gamematch3

import (
	"image"
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/internal/levels"
	"tilewise/logic/grid"
	"tilewise/ui/internal/games/gamematch3/candies"
	"tilewise/ui/internal/widgets/art"
	"tilewise/ui/internal/widgets/board"
	"tilewise/ui/internal/widgets/gamecards"
	"tilewise/ui/internal/widgets/kit"
	"tilewise/ui/internal/widgets/motion"
)

// The hand shows its move a few times and then rests, so that the window can.
const strokes, strokeTime = 4, 1300 * time.Millisecond

// The measures of the card at a zoom of 1.
const (
	widestTip             = 420
	cardPad, cardInset    = 12, 6
	tipTitle, pictureSide = 24, 44
	picturesInRow         = 2
	// A narrower board's card has no button, and its pictures beside the title. A tiny one has no card.
	narrowBoard, tinyBoard = 280, 170
)

var tipStyle = kit.ParagraphStyle{Size: 13, MostLines: 6}

// teacher lies on the board: a card with a level's tip and its new pieces, and a hand on its planted move.
type teacher struct {
	kit    *kit.Kit
	board  *board.Board
	level  levels.Level
	hasTip bool
	// pointed is nil while the hand is away.
	pointed *grid.Move
	stroke  *motion.Track

	view, card *fyne.Container
	hand       *art.Image[struct{}]
	face       canvas.Rectangle
	title      *kit.Label
	tip        *kit.Paragraph
	closer     *kit.Button
	pictures   [levels.MostShown]*art.Image[candies.Picture]
}

func newTeacher(k *kit.Kit, b *board.Board) *teacher {
	const titleShare = 0.72
	t := &teacher{kit: k, board: b, hand: art.NewImage(paintHand)}
	name := func() string { return t.level.NameIn(k.Words) }
	t.title = k.NewLabel(name, kit.LabelStyle{Share: titleShare})
	t.tip = k.NewParagraph(func() string { return t.level.TipIn(k.Words) }, tipStyle)
	t.closer = k.NewButton(kit.Round, kit.IconCheck, k.Words.Label("level.play"), func() { t.dismiss() })
	t.closer.Lit = true
	t.card = &fyne.Container{Objects: []fyne.CanvasObject{&t.face, t.title, t.tip, t.closer}, Hidden: true}
	gallery := candies.NewGallery()
	for i := range t.pictures {
		t.pictures[i] = gallery.NewImage()
		t.card.Objects = append(t.card.Objects, t.pictures[i].Object)
	}
	t.view = kit.NewGroup(t.draw, t.hand.Object, t.card)
	t.stroke = k.Animator.NewTrack(t.drawHand)
	return t
}

func (t *teacher) introduce(level levels.Level) {
	t.level, t.hasTip = level, true
	t.view.Refresh()
}

// dismiss puts the card away, and reports whether it was on show.
func (t *teacher) dismiss() bool {
	wasShown := t.card.Visible()
	t.hasTip = false
	if wasShown {
		t.card.Hide()
		t.point(t.pointed)
	}
	return wasShown
}

// covers reports whether the card lies over a place on the board's parent.
func (t *teacher) covers(at fyne.Position) bool {
	return t.card.Visible() && kit.Covers(&t.face, at.Subtract(t.view.Position()))
}

// point sets the hand on a move, or with nil takes it away.
func (t *teacher) point(m *grid.Move) {
	wasPointing := t.isPointing()
	t.pointed = m
	if m != nil {
		t.stroke.Play(strokes * strokeTime)
	} else if wasPointing {
		t.stroke.Play(0)
	}
}

func (t *teacher) isPointing() bool { return t.pointed != nil }

func (t *teacher) draw(size fyne.Size) {
	t.drawHand()
	t.card.Hidden = !t.hasTip || size.Width < tinyBoard
	if t.card.Hidden {
		return
	}
	t.card.Resize(size)
	t.closer.Hidden = size.Width < narrowBoard
	width := min(widestTip*t.kit.Zoom(), size.Width-2*cardInset*t.kit.Zoom())
	if t.closer.Hidden {
		t.drawNarrow(size, width)
	} else {
		t.drawWide(size, width)
	}
}

// drawFace returns the corner of the room inside the card's padding.
func (t *teacher) drawFace(board fyne.Size, width, contents float32) fyne.Position {
	pad := cardPad * t.kit.Zoom()
	size := fyne.NewSize(width, contents+2*pad)
	corner := fyne.NewPos((board.Width-width)/2, t.cardTop(board.Height, size.Height))
	gamecards.PutRaised(&t.face, t.kit.Look(), corner, size, t.kit.Zoom())
	return corner.AddXY(pad, pad)
}

// drawWide puts the words between the pictures and the button. More than two pictures get two columns.
func (t *teacher) drawWide(board fyne.Size, width float32) {
	const smaller = 0.7
	unit, count := t.kit.Zoom(), len(t.level.Shows)
	pad, button, titleHeight := cardPad*unit, kit.Target*unit, tipTitle*unit
	cols, side := (count+picturesInRow-1)/picturesInRow, pictureSide*unit
	if cols > 1 {
		side *= smaller
	}
	pictures := fyne.NewSize(float32(cols)*side, float32(min(count, picturesInRow))*side)
	indent := pictures.Width + min(pad, pictures.Width)
	textWidth := width - 2*pad - indent - button - cardInset*unit
	tipHeight := t.tip.HeightAt(textWidth)
	height := max(pictures.Height, titleHeight+tipHeight)

	at := t.drawFace(board, width, height)
	t.drawPictures(at.AddXY(0, (height-pictures.Height)/2), cols, side)
	kit.Put(t.title, at.X+indent, at.Y, textWidth, titleHeight)
	kit.Put(t.tip, at.X+indent, at.Y+titleHeight, textWidth, tipHeight)
	kit.Put(t.closer, at.X+width-2*pad-button, at.Y+(height-button)/2, button, button)
}

func (t *teacher) drawNarrow(board fyne.Size, width float32) {
	textWidth, count := width-2*cardPad, len(t.level.Shows)
	titleWidth, tipHeight := textWidth-float32(count)*tipTitle, t.tip.HeightAt(textWidth)
	at := t.drawFace(board, width, tipTitle+tipHeight)
	t.drawPictures(at.AddXY(titleWidth, 0), count, tipTitle)
	kit.Put(t.title, at.X, at.Y, titleWidth, tipTitle)
	kit.Put(t.tip, at.X, at.Y+tipTitle, textWidth, tipHeight)
}

// cardTop puts the card on the side of the planted move that has more room, and past the board's edge
// rather than over that move.
func (t *teacher) cardTop(boardHeight, height float32) float32 {
	inset := cardInset * t.kit.Zoom()
	if t.pointed == nil {
		return inset
	}
	from, to := t.board.CentreOf(t.pointed.From).Y, t.board.CentreOf(t.pointed.To()).Y
	// The hand hangs down from the cell that it points at.
	top, bottom := min(from, to)-t.board.CellSide()/2, max(from, to)+t.board.CellSide()
	if top > boardHeight-bottom {
		return min(inset, top-inset-height)
	}
	return max(boardHeight-inset-height, bottom+inset)
}

func (t *teacher) drawPictures(corner fyne.Position, cols int, side float32) {
	const fill = 0.94
	for i, picture := range t.pictures {
		picture.Object.Hidden = i >= len(t.level.Shows)
		if picture.Object.Hidden {
			continue
		}
		shown := candies.Picture{Subject: candies.SubjectOf(t.level.Shows[i]), Look: t.kit.Look()}
		centre := corner.AddXY(float32(i%cols)*side+side/2, float32(i/cols)*side+side/2)
		picture.Draw(shown, centre, side*fill, 1)
	}
}

// drawHand waits on the first cell, drags to the second, and waits there.
func (t *teacher) drawHand() {
	// The hand's side and the way from its fingertip to its middle are in cells.
	const side, tipX, tipY, pause = 1.15, 0.2, 0.6, 0.25
	kit.SetVisible(t.hand.Object, t.isPointing())
	if !t.isPointing() {
		return
	}
	_, stroke := math.Modf(strokes * float64(t.stroke.Progress()))
	along := motion.EaseOut(min(1, max(0, (float32(stroke)-pause)/(1-2*pause))))
	from, to, cell := t.board.CentreOf(t.pointed.From), t.board.CentreOf(t.pointed.To()), t.board.CellSide()
	at := from.AddXY((to.X-from.X)*along+cell*tipX, (to.Y-from.Y)*along+cell*tipY)
	t.hand.Draw(struct{}{}, at, cell*side, 1)
}

func paintHand(_ struct{}, pixels int) image.Image {
	const (
		outline = "M34 16 C34 7 48 7 48 16 V42 C52 36 60 38 61 45 C66 40 73 43 74 50 C79 46 86 49 86 56 V72 " +
			"C86 82 80 86 78 93 H42 C38 84 26 76 16 62 C12 54 22 48 28 55 L34 61 Z"
		fingers = "M48 42 V56 M61 45 V57 M74 50 V59"
	)
	glove := art.Grown(outline, art.Ink, 9) + art.Filled(outline, art.White)
	return art.Paint(glove+art.Stroked(fingers, art.Ink, 3), 100, pixels)
}
