package kit

import "fyne.io/fyne/v2"

// Scrubber is a Chart with a cursor, which a tap or a drag moves.
type Scrubber struct {
	Chart
	onScrub func(along float32)
}

// NewScrubber returns an empty chart whose cursor is at a share of its length.
func (k *Kit) NewScrubber(name func() string, cursor func() float32, onScrub func(along float32)) *Scrubber {
	s := &Scrubber{onScrub: onScrub}
	s.cursor = cursor
	s.init(k, s, name)
	return s
}

// Tapped implements fyne.Tappable.
func (s *Scrubber) Tapped(event *fyne.PointEvent) {
	along := s.along(event.Position)
	s.pointer = nil
	s.kit.Gesture(func() { s.onScrub(along) })
}

// Dragged implements fyne.Draggable.
func (s *Scrubber) Dragged(event *fyne.DragEvent) { s.Tapped(&event.PointEvent) }

// DragEnd implements fyne.Draggable.
func (*Scrubber) DragEnd() {}
