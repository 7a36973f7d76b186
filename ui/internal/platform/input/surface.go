package input

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"tilewise/logic/grid"
)

// Surface lies under a whole screen and makes one swipe of each drag or flick,
// as soon as it has gone far enough.
type Surface struct {
	widget.BaseWidget
	// OnTap is called for a gesture that ends before it is a swipe.
	OnTap func(at fyne.Position)
	// OnDrag is called as a gesture goes on past its swipe, and once more when it is let go.
	OnDrag func(from, to fyne.Position, isDropped bool)
	// LongestSwipe, if set, is a distance from which a gesture is a swipe, whatever the player has chosen.
	LongestSwipe func() float32

	// distance is how far a gesture goes before it is a swipe.
	distance func() float32
	onSwipe  func(from fyne.Position, dir grid.Direction)
	from, to fyne.Position
	// active is true during a gesture, which makes at most one swipe.
	active, hasSwiped bool
	// abandoned is true for the rest of a gesture that is to do nothing.
	abandoned bool
	// touch is the finger that is followed, or nil where there is a mouse.
	touch *int
	// isEndLate is true while the DragEnd of an earlier gesture is yet to come.
	isEndLate bool
}

// NewSurface calls onSwipe with where on the surface a swipe began.
func NewSurface(distance func() float32, onSwipe func(from fyne.Position, dir grid.Direction)) *Surface {
	s := &Surface{
		distance: distance,
		onSwipe:  onSwipe,
		OnTap:    func(fyne.Position) {},
		OnDrag:   func(_, _ fyne.Position, _ bool) {},
	}
	s.ExtendBaseWidget(s)
	return s
}

// CreateRenderer implements fyne.Widget.
func (*Surface) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewWithoutLayout())
}

// Dragged follows the mouse. It ignores a finger's drags, because a phone makes
// up more of them after a flick, and those run on into the next one.
func (s *Surface) Dragged(event *fyne.DragEvent) {
	if s.touch != nil {
		return
	}
	if !s.active {
		s.begin(event.Position.Subtract(event.Dragged))
	}
	s.reach(event.Position)
}

// DragEnd is all that a phone sends for a finger that lifts after a drag, and only once a flick has run out.
func (s *Surface) DragEnd() {
	if s.isEndLate {
		s.isEndLate = false
	} else if s.touch == nil || s.hasSwiped {
		s.end()
	}
}

// Tapped serves the mouse. A phone sends none for a slow tap, so there TouchUp does.
func (s *Surface) Tapped(event *fyne.PointEvent) {
	if s.touch == nil {
		s.OnTap(event.Position)
	}
}

// TouchDown implements mobile.Touchable.
func (s *Surface) TouchDown(event *mobile.TouchEvent) {
	if hasLifted := s.active && s.hasSwiped && s.touch != nil && *s.touch == event.ID; hasLifted {
		s.end()
		s.isEndLate = true
	}
	s.touch = new(event.ID)
	s.begin(event.Position)
}

// TouchMoved implements mobile.Movable, which reports only what a finger really does.
func (s *Surface) TouchMoved(event *mobile.TouchEvent) {
	if s.touch != nil && *s.touch == event.ID {
		s.reach(event.Position)
	}
}

// TouchUp catches a flick so quick that it was never seen to move.
func (s *Surface) TouchUp(event *mobile.TouchEvent) {
	s.TouchMoved(event)
	if s.touch != nil && *s.touch == event.ID {
		s.end()
	}
}

// TouchCancel implements mobile.Touchable.
func (*Surface) TouchCancel(*mobile.TouchEvent) {}

// Abandon ignores the rest of the gesture that is under way.
func (s *Surface) Abandon() { s.abandoned = s.active }

func (s *Surface) begin(at fyne.Position) {
	s.from, s.active, s.hasSwiped, s.abandoned = at, true, false, false
}

func (s *Surface) end() {
	switch {
	case !s.active, s.abandoned:
	case s.hasSwiped:
		s.OnDrag(s.from, s.to, true)
	default:
		s.OnTap(s.from)
	}
	s.active = false
}

func (s *Surface) swipeDistance() float32 {
	if s.LongestSwipe == nil {
		return s.distance()
	}
	return min(s.distance(), s.LongestSwipe())
}

func (s *Surface) reach(at fyne.Position) {
	if s.abandoned {
		return
	}
	s.to = at
	if s.active && s.hasSwiped {
		s.OnDrag(s.from, at, false)
	}
	dx, dy := float64(at.X-s.from.X), float64(at.Y-s.from.Y)
	if s.hasSwiped || max(math.Abs(dx), math.Abs(dy)) < float64(s.swipeDistance()) {
		return
	}
	s.hasSwiped = true
	switch across := math.Abs(dx) > math.Abs(dy); {
	case across && dx < 0:
		s.onSwipe(s.from, grid.Left)
	case across:
		s.onSwipe(s.from, grid.Right)
	case dy < 0:
		s.onSwipe(s.from, grid.Up)
	default:
		s.onSwipe(s.from, grid.Down)
	}
}
