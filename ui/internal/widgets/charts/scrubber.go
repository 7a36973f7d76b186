package charts

import (
	"fyne.io/fyne/v2"

	"tilewise/ui/internal/widgets/kit"
)

// Scrubber is a Chart with a cursor, which a tap or a drag moves.
type Scrubber struct {
	Chart
	onScrub func(along float32)
}

// NewScrubber returns an empty chart whose cursor is at a share of its length.
func NewScrubber(
	k *kit.Kit,
	name func() string,
	cursor func() float32,
	onScrub func(along float32),
) *Scrubber {
	s := &Scrubber{onScrub: onScrub}
	s.title, s.cursor = name, cursor
	s.Init(k, s, s.spoken)
	return s
}

// Tapped implements fyne.Tappable. Beside a dot it takes the dot, as a pixel may stand for many moves.
func (s *Scrubber) Tapped(event *fyne.PointEvent) {
	if s.plot == nil {
		return
	}
	const reach = 8
	along, nearest := s.along(event.Position), reach*s.Kit.Zoom()
	for _, dot := range s.plot.Dots {
		offset := s.area(s.Size()).place(dot.Point).X - event.Position.X
		// A larger dot wins over a small one at its rim.
		if distance := max(offset, -offset) - dot.Radius; distance < nearest {
			along, nearest = dot.Along, distance
		}
	}
	s.scrubTo(along)
}

// Dragged implements fyne.Draggable.
func (s *Scrubber) Dragged(event *fyne.DragEvent) {
	if s.plot != nil {
		s.scrubTo(s.along(event.Position))
	}
}

func (s *Scrubber) scrubTo(along float32) {
	s.pointer = nil
	s.Kit.Gesture(func() { s.onScrub(along) })
}

// DragEnd implements fyne.Draggable.
func (*Scrubber) DragEnd() {}
