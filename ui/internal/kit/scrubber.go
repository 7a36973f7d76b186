package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"tilewise/theme"
)

// Point is a place on a Scrubber. Both shares are from 0 to 1, from the bottom left.
type Point struct{ Along, Height float32 }

// Stretch is an unbroken part of a Scrubber's line, of two points or more.
type Stretch struct {
	Points []Point
	// Name stands at its foot if there is room, and if it is not the only one.
	Name string
}

// Dot marks a point.
type Dot struct {
	Point
	Radius float32
	Colour func(*theme.Look) color.NRGBA
}

// Plot is what a Scrubber shows.
type Plot struct {
	Stretches []Stretch
	Dots      []Dot
	// Height and Along name a share of either axis.
	Height, Along func(share float32) string
	// Read says what the line is at a share of its length, and gives its figure there.
	Read func(along float32) (caption, figure string)
}

// Scrubber is a chart with axes and a cursor, which a tap or a drag moves. It reads out its figure under
// the pointer, or else at the cursor. A plain Chart lets a sheet be scrolled across it.
type Scrubber struct {
	widget.BaseWidget
	kit     *Kit
	name    func() string
	cursor  func() float32
	onScrub func(along float32)

	plot *Plot
	// pointer is nil unless a mouse is over the chart.
	pointer *float32
}

// NewScrubber returns an empty chart whose cursor is at a share of its length.
func (k *Kit) NewScrubber(name func() string, cursor func() float32, onScrub func(along float32)) *Scrubber {
	s := &Scrubber{kit: k, name: name, cursor: cursor, onScrub: onScrub}
	s.ExtendBaseWidget(s)
	return s
}

// Plot replaces what is on show, or with nil clears it.
func (s *Scrubber) Plot(plot *Plot) {
	s.plot, s.pointer = plot, nil
	s.Refresh()
}

func (s *Scrubber) read() (caption, figure string) {
	if s.pointer != nil {
		return s.plot.Read(*s.pointer)
	}
	return s.plot.Read(s.cursor())
}

func (s *Scrubber) along(at fyne.Position) float32 {
	if s.plot == nil {
		return 0 // Fyne sends the rest of a drag to a screen that has closed.
	}
	area := s.area(s.Size())
	return min(1, max(0, (at.X-area.left)/area.width))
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

// MouseIn implements desktop.Hoverable.
func (s *Scrubber) MouseIn(event *desktop.MouseEvent) { s.MouseMoved(event) }

// MouseMoved implements desktop.Hoverable.
func (s *Scrubber) MouseMoved(event *desktop.MouseEvent) {
	s.pointer = new(s.along(event.Position))
	s.Refresh()
}

// MouseOut implements desktop.Hoverable.
func (s *Scrubber) MouseOut() {
	s.pointer = nil
	s.Refresh()
}

// AccessibilityLabel implements fyne.Accessible.
func (s *Scrubber) AccessibilityLabel() string {
	if s.plot == nil {
		return s.name()
	}
	caption, figure := s.read()
	return s.name() + ", " + caption + ", " + figure
}

// AccessibilityRole implements fyne.Accessible.
func (*Scrubber) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }
