// Package charts draws figures: a line with axes, one that can be scrubbed, and labelled bars.
package charts

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"tilewise/theme"
	"tilewise/ui/internal/widgets/kit"
)

// MostPoints is as many points as a chart can show apart.
const MostPoints = 100

// Point is a place on a Chart. Both shares are from 0 to 1, from the bottom left.
type Point struct{ Along, Height float32 }

// Stretch is an unbroken part of a Chart's line, of two points or more.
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

// Plot is what a Chart shows.
type Plot struct {
	Stretches []Stretch
	// Other is a second line to compare with. It is thin, and has no shade.
	Other []Stretch
	Dots  []Dot
	// Height and Along name a share of either axis.
	Height, Along func(share float32) string
	// Read says what the line is at a share of its length, and gives its figure there.
	Read func(along float32) (caption, figure string)
}

// Chart is a line with axes, on a card. It reads out its figure under the pointer, or else at its end.
// It takes no drag, so a sheet can be scrolled across it.
type Chart struct {
	kit.Widget
	title func() string
	// cursor is nil unless the chart is a Scrubber's.
	cursor func() float32

	plot *Plot
	// pointer is nil unless a mouse is over the chart.
	pointer *float32
	// band is nil unless a drag is marking a part to zoom to. It has where that began, and where it is now.
	band *[2]float32
}

// New returns an empty chart, which a screen reader calls by name.
func New(k *kit.Kit, name func() string) *Chart {
	c := &Chart{title: name}
	c.Init(k, c, c.spoken)
	return c
}

// Plot replaces what is on show, or with nil clears it.
func (c *Chart) Plot(plot *Plot) {
	c.plot, c.pointer, c.band = plot, nil, nil
	c.Refresh()
}

func (c *Chart) read() (caption, figure string) {
	switch {
	case c.pointer != nil:
		return c.plot.Read(*c.pointer)
	case c.cursor != nil:
		return c.plot.Read(c.cursor())
	}
	return c.plot.Read(1)
}

func (c *Chart) along(at fyne.Position) float32 {
	if c.plot == nil {
		return 0 // Fyne sends the rest of a drag to a screen that has closed.
	}
	area := c.area(c.Size())
	return min(1, max(0, (at.X-area.left)/area.width))
}

// MouseIn implements desktop.Hoverable.
func (c *Chart) MouseIn(event *desktop.MouseEvent) { c.MouseMoved(event) }

// MouseMoved implements desktop.Hoverable.
func (c *Chart) MouseMoved(event *desktop.MouseEvent) {
	c.pointer = new(c.along(event.Position))
	c.Refresh()
}

// MouseOut implements desktop.Hoverable.
func (c *Chart) MouseOut() {
	c.pointer = nil
	c.Refresh()
}

func (c *Chart) spoken() string {
	if c.plot == nil {
		return c.title()
	}
	caption, figure := c.read()
	return c.title() + ", " + caption + ", " + figure
}

// Scrubber is a Chart with a cursor, which a tap or a drag moves.
type Scrubber struct {
	Chart
	// While CanZoom holds, a drag ends in OnZoom with the shares of the length that it has passed over.
	CanZoom func() bool
	OnZoom  func(from, to float32)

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
	if s.plot == nil {
		return
	}
	if s.band == nil && s.CanZoom() {
		s.band = &[2]float32{s.along(event.Position.Subtract(event.Dragged))}
	}
	if s.band != nil {
		s.band[1] = s.along(event.Position)
	}
	s.scrubTo(s.along(event.Position))
}

func (s *Scrubber) scrubTo(along float32) {
	s.pointer = nil
	s.Kit.Gesture(func() { s.onScrub(along) })
}

// DragEnd implements fyne.Draggable. A short drag is only a tap that has slipped.
func (s *Scrubber) DragEnd() {
	const leastDrag = 12
	band := s.band
	if s.band = nil; band == nil {
		return
	}
	s.Refresh()
	from, to := min(band[0], band[1]), max(band[0], band[1])
	if (to-from)*s.area(s.Size()).width >= leastDrag {
		s.Kit.Gesture(func() { s.OnZoom(from, to) })
	}
}
