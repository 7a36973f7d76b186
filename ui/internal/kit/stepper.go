package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"tilewise/ui/internal/words"
)

// Scale is a number that moves between stops. Its value may lie off them, if it came from a file.
type Scale struct {
	Stops []float64
	Value func() float64
	Set   func(float64)
	Text  func(float64) string
}

// next returns the nearest stop above the value, or below it if by is negative.
func (s Scale) next(by int) (stop float64, ok bool) {
	i, onStop := slices.BinarySearch(s.Stops, s.Value())
	if by < 0 || onStop {
		i += by
	}
	if i < 0 || i >= len(s.Stops) {
		return 0, false
	}
	return s.Stops[i], true
}

// Stepper shows a number between a minus and a plus.
type Stepper struct {
	widget.BaseWidget
	kit   *Kit
	name  func() string
	scale Scale
}

// NewStepper returns a stepper whose buttons a screen reader calls by name.
func (k *Kit) NewStepper(name func() string, scale Scale) *Stepper {
	s := &Stepper{kit: k, name: name, scale: scale}
	s.ExtendBaseWidget(s)
	return s
}

// Step moves to the next stop, if there is one that way.
func (s *Stepper) Step(by int) {
	if stop, ok := s.scale.next(by); ok {
		s.scale.Set(stop)
	}
}

// CreateRenderer implements fyne.Widget.
func (s *Stepper) CreateRenderer() fyne.WidgetRenderer {
	k, track := s.kit, &canvas.Rectangle{}
	value := k.NewLine(func() string { return s.scale.Text(s.scale.Value()) }, LineStyle{Share: 0.35, Align: fyne.TextAlignCenter})
	less := k.NewButton(Round, IconMinus, func() string { return k.Words.Fill("less", words.Args{"Name": s.name()}) }, func() { s.Step(-1) })
	more := k.NewButton(Round, IconPlus, func() string { return k.Words.Fill("more", words.Args{"Name": s.name()}) }, func() { s.Step(1) })
	return &Renderer{Widget: s, Parts: []fyne.CanvasObject{track, less, value, more}, Draw: func(size fyne.Size) {
		h := size.Height
		track.FillColor, track.CornerRadius = k.Look().Card, h/2
		track.Resize(size)
		_, canLessen := s.scale.next(-1)
		_, canRaise := s.scale.next(1)
		less.SetEnabled(canLessen)
		more.SetEnabled(canRaise)
		Put(less, 0, 0, h, h)
		Put(value, h, 0, size.Width-2*h, h)
		Put(more, size.Width-h, 0, h, h)
	}}
}
