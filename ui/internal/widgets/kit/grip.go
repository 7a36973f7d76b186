package kit

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/ui/internal/widgets/motion"
)

const (
	glideTime = 700 * time.Millisecond
	// stillTime is how long a finger must rest for the content to stay where it is let go.
	stillTime = 100 * time.Millisecond
	// leastGap keeps two events of one frame from passing for a great speed.
	leastGap = time.Second / 60
)

// grip lies under a scroller and lets a finger drag and flick it. Only Fyne's phone driver does that itself.
type grip struct {
	canvas.Rectangle
	scroller *Scroller
	animator *motion.Animator
	glide    *motion.Track

	// speed is in units a second, and was measured at the last drag.
	speed   float32
	dragged time.Time
	// reach is how far the glide goes, and glided how far it has gone.
	reach, glided float32
}

func newGrip(scroller *Scroller, animator *motion.Animator) *grip {
	g := &grip{scroller: scroller, animator: animator}
	g.glide = animator.NewTrack(g.drawGlide)
	return g
}

func (g *grip) Dragged(event *fyne.DragEvent) {
	if event.Dragged.DY == 0 {
		return // A finger is reported once more where it lifts, which says nothing of its speed.
	}
	now := g.animator.Now()
	gap := min(stillTime, max(leastGap, now.Sub(g.dragged)))
	g.stop()
	g.speed, g.dragged = -event.Dragged.DY/float32(gap.Seconds()), now
	g.scroller.scrollBy(-event.Dragged.DY)
}

func (g *grip) DragEnd() {
	if g.animator.Enabled && g.animator.Now().Sub(g.dragged) < stillTime {
		// It starts at the finger's speed and slows evenly to rest, so it goes half as far as at that speed.
		g.reach = g.speed * float32(glideTime.Seconds()) / 2
		g.glide.Play(glideTime)
	}
}

func (g *grip) stop() {
	g.reach, g.glided = 0, 0
	g.glide.Play(0)
}

func (g *grip) drawGlide() {
	distance := g.reach * motion.EaseOut(g.glide.Progress())
	g.scroller.scrollBy(distance - g.glided)
	g.glided = distance
}
