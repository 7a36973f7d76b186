package form

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/internal/base/words"
	"tilewise/ui/internal/widgets/kit"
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
	view  *fyne.Container
	scale Scale
}

// NewStepper returns a stepper whose buttons a screen reader calls by name.
func NewStepper(k *kit.Kit, name func() string, scale Scale) *Stepper {
	const textShare = 0.35
	s := &Stepper{scale: scale}
	button := func(icon kit.Icon, message string, by int) *kit.Button {
		label := func() string { return k.Words.Fill(message, words.Args{"Name": name()}) }
		return k.NewButton(kit.Round, icon, label, func() { s.Step(by) })
	}
	less, more := button(kit.IconMinus, "less", -1), button(kit.IconPlus, "more", 1)
	value := k.NewLabel(
		func() string { return scale.Text(scale.Value()) },
		kit.LabelStyle{Share: textShare, Align: fyne.TextAlignCenter},
	)
	track := &canvas.Rectangle{}
	s.view = kit.NewGroup(func(size fyne.Size) {
		kit.PutPill(track, k.Look().Card, 0, 0, size.Width, size.Height)
		_, canLessen := scale.next(-1)
		_, canRaise := scale.next(1)
		less.SetEnabled(canLessen)
		more.SetEnabled(canRaise)
		kit.PutBetween(less, value, more, size)
	}, track, less, value, more)
	return s
}

// View implements Control.
func (s *Stepper) View() fyne.CanvasObject { return s.view }

// Step moves to the next stop, if there is one that way.
func (s *Stepper) Step(by int) {
	if stop, ok := s.scale.next(by); ok {
		s.scale.Set(stop)
	}
}
