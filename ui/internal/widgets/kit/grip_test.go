package kit

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"

	"tilewise/ui/internal/widgets/motion"
)

func TestAFingerDragsAScrollerAndAFlickGlidesOn(t *testing.T) {
	test.NewTempApp(t)
	now := time.Now()
	k := &Kit{Animator: motion.NewAnimator()}
	k.Animator.Now = func() time.Time { return now }
	tall := &Layout{Draw: func(fyne.Size) {}, Min: func() fyne.Size { return fyne.NewSize(100, 5000) }}
	scroller := k.newScroller(&fyne.Container{Layout: tall})
	scroller.View().Resize(fyne.NewSquareSize(100))
	g := newGrip(scroller, k.Animator)
	drag := func(rest time.Duration) float32 {
		from := scroller.scroll.Offset.Y
		for range 3 {
			now = now.Add(20 * time.Millisecond)
			g.Dragged(&fyne.DragEvent{Dragged: fyne.Delta{DY: -20}})
		}
		now = now.Add(rest)
		g.Dragged(&fyne.DragEvent{})
		g.DragEnd()
		now = now.Add(time.Minute)
		k.Animator.Tick()
		return scroller.scroll.Offset.Y - from
	}
	assert.InDelta(t, 60, drag(time.Second), 0.1)
	assert.InDelta(t, 60+350, drag(0), 0.1)

	g.Dragged(&fyne.DragEvent{Dragged: fyne.Delta{DY: -20}})
	g.DragEnd()
	caught := scroller.scroll.Offset.Y
	g.Dragged(&fyne.DragEvent{Dragged: fyne.Delta{DY: -20}})
	k.Animator.Tick()
	assert.InDelta(t, caught+20, scroller.scroll.Offset.Y, 0.1, "a finger stops a glide")

	k.Animator.Enabled = false
	assert.InDelta(t, 60, drag(0), 0.1)
}
