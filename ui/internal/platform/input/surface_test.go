package input

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"github.com/stretchr/testify/assert"

	"tilewise/logic/grid"
)

func newPad() (*Surface, *[]grid.Direction) {
	swipes := new([]grid.Direction)
	s := NewSurface(
		func() float32 { return 20 },
		func(_ fyne.Position, dir grid.Direction) { *swipes = append(*swipes, dir) },
	)
	return s, swipes
}

func point(x, y float32) fyne.PointEvent { return fyne.PointEvent{Position: fyne.NewPos(x, y)} }

func touch(x, y float32) *mobile.TouchEvent { return &mobile.TouchEvent{PointEvent: point(x, y)} }

func drag(x, y, dx, dy float32) *fyne.DragEvent {
	return &fyne.DragEvent{PointEvent: point(x, y), Dragged: fyne.NewDelta(dx, dy)}
}

func TestADragIsOneSwipeAsSoonAsItHasGoneFarEnough(t *testing.T) {
	s, swipes := newPad()
	s.Dragged(drag(110, 100, 10, 0))
	assert.Empty(t, *swipes)
	s.Dragged(drag(125, 105, 15, 5))
	assert.Equal(t, []grid.Direction{grid.Right}, *swipes)
	s.Dragged(drag(125, 300, 0, 195))
	s.DragEnd()
	s.Dragged(drag(100, 70, 0, -30))
	assert.Equal(t, []grid.Direction{grid.Right, grid.Up}, *swipes)
}

func TestTheDragsThatAPhoneMakesUpAfterAFlickAreNoSwipes(t *testing.T) {
	s, swipes := newPad()
	s.TouchDown(touch(200, 100))
	s.TouchMoved(touch(120, 100))
	s.TouchUp(touch(100, 100))
	s.TouchDown(touch(200, 100))
	s.Dragged(drag(100, 100, -40, 0))
	s.DragEnd()
	s.TouchUp(touch(200, 160))
	assert.Equal(t, []grid.Direction{grid.Left, grid.Down}, *swipes)
}

func TestTheRestOfAnAbandonedGestureDoesNothing(t *testing.T) {
	s, swipes := newPad()
	s.OnTap = func(fyne.Position) { t.Error("it is no tap either") }
	drag := func(x float32) { s.Dragged(&fyne.DragEvent{PointEvent: point(x, 0), Dragged: fyne.NewDelta(3, 0)}) }
	drag(3)
	s.Abandon()
	drag(90)
	s.DragEnd()
	assert.Empty(t, *swipes)

	s.Abandon()
	drag(3)
	drag(90)
	assert.Equal(t, []grid.Direction{grid.Right}, *swipes, "the next is a new one")
}

func TestAFingersDragIsDroppedOnceThoughAPhoneSendsNoTouchUp(t *testing.T) {
	s, _ := newPad()
	var drops []float32
	s.OnDrag = func(_, to fyne.Position, isDropped bool) {
		if isDropped {
			drops = append(drops, to.X)
		}
	}
	s.TouchDown(touch(0, 0))
	s.TouchMoved(touch(100, 0))
	s.DragEnd()
	assert.Equal(t, []float32{100}, drops)

	s.TouchDown(touch(0, 0))
	s.TouchMoved(touch(200, 0))
	s.TouchDown(touch(0, 0)) // The flick has not run out yet.
	s.TouchMoved(touch(250, 0))
	s.DragEnd()
	s.TouchMoved(touch(300, 0))
	s.DragEnd()
	assert.Equal(t, []float32{100, 200, 300}, drops)
}
