package kit

import "fyne.io/fyne/v2"

// Scrubber is a chart with a cursor, which a tap or a drag moves.
// A plain Chart lets a sheet be scrolled across it.
type Scrubber struct {
	Chart
	onScrub func(at float32)
}

// NewScrubber returns an empty chart whose cursor is at a share of its length.
func (k *Kit) NewScrubber(name func() string, cursor func() float32, onScrub func(at float32)) *Scrubber {
	s := &Scrubber{Chart{kit: k, name: name, cursor: cursor}, onScrub}
	s.ExtendBaseWidget(s)
	return s
}

// Tapped implements fyne.Tappable.
func (s *Scrubber) Tapped(event *fyne.PointEvent) {
	along := (event.Position.X - s.pad()) / (s.Size().Width - 2*s.pad())
	s.kit.Gesture(func() { s.onScrub(min(1, max(0, along))) })
}

// Dragged implements fyne.Draggable.
func (s *Scrubber) Dragged(event *fyne.DragEvent) { s.Tapped(&event.PointEvent) }

// DragEnd implements fyne.Draggable.
func (*Scrubber) DragEnd() {}
