package gamematch3

import (
	"image"
	"math"
	"time"

	"fyne.io/fyne/v2"

	"tilewise/logic/grid"
	"tilewise/ui/internal/widgets/art"
	"tilewise/ui/internal/widgets/board"
	"tilewise/ui/internal/widgets/kit"
	"tilewise/ui/internal/widgets/motion"
)

// The hand shows its move a few times and then rests, so that the window can.
const strokes, strokeTime = 4, 1300 * time.Millisecond

// teacher shows a level's tips one by one, and lays a hand on its planted move.
type teacher struct {
	board *board.Board
	// onTip is called when the card comes, goes or says something else.
	onTip func()
	// waiting are the tips after the one on show.
	waiting []tip
	// pointed is nil while the hand is away.
	pointed *grid.Move
	stroke  *motion.Track

	card *tipCard
	// view lies on the board.
	view *fyne.Container
	hand *art.Image[struct{}]
}

func newTeacher(k *kit.Kit, b *board.Board, onTip func()) *teacher {
	t := &teacher{board: b, onTip: onTip, hand: art.NewImage(paintHand)}
	t.card = newTipCard(k, t.hasMore, func() { t.advance() })
	t.view = kit.NewGroup(func(fyne.Size) { t.drawHand() }, t.hand.Object)
	t.stroke = k.Animator.NewTrack(t.drawHand)
	return t
}

func (t *teacher) introduce(tips []tip) {
	if len(tips) == 0 {
		return
	}
	t.card.tip, t.waiting = tips[0], tips[1:]
	t.card.Show()
	t.onTip()
	t.card.Refresh()
}

func (t *teacher) hasMore() bool { return len(t.waiting) > 0 }

// advance shows the next tip or puts the card away, and reports whether that was on show.
func (t *teacher) advance() bool {
	if !t.hasMore() {
		return t.dismiss()
	}
	t.introduce(t.waiting)
	return true
}

// dismiss puts all tips away, and reports whether one was on show.
func (t *teacher) dismiss() bool {
	wasShown := t.card.Visible()
	t.waiting = nil
	if wasShown {
		t.card.Hide()
		t.onTip()
		t.point(t.pointed)
	}
	return wasShown
}

// covers reports whether the card lies over a place on the board's parent.
func (t *teacher) covers(at fyne.Position) bool { return t.card.Visible() && kit.Covers(t.card, at) }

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
