package form

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/config"
	"tilewise/internal/base/words"
	"tilewise/ui/internal/widgets/kit"
)

// Number is a setting that steps from stop to stop. Its value may lie off them, if it came from a file.
type Number struct {
	Key   config.Key
	Stops []float64
	Value func(*config.Settings) float64
	Text  func(float64) string
	// Spell writes a stop for the file. It is Plain if it is nil.
	Spell func(float64) string
}

// Plain writes a number as it is.
func Plain(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }

// Percent writes a share as a percentage.
func (f Form) Percent(share float64) string {
	return f.Kit.Words.Percentage(f.Kit.Words.Rounded(100*share, 2))
}

func (n Number) steps(settings Settings) Steps {
	if n.Spell == nil {
		n.Spell = Plain
	}
	return Steps{
		Stops: func() []float64 { return n.Stops },
		Value: func() float64 { return n.Value(settings.Now()) },
		Set:   func(stop float64) { settings.Change(n.Key, n.Spell(stop)) },
		Text:  n.Text,
	}
}

// Steps are a Number that is kept anywhere.
type Steps struct {
	Stops func() []float64
	Value func() float64
	Set   func(float64)
	Text  func(float64) string
}

// stepper shows a number between a minus and a plus.
type stepper struct {
	steps Steps
	view  *fyne.Container
}

// NewStepper returns one whose buttons a screen reader calls by name.
func NewStepper(k *kit.Kit, name func() string, steps Steps) Control {
	const textShare = 0.35
	s := &stepper{steps: steps}
	button := func(icon kit.Icon, message string, by int) *kit.Button {
		label := func() string { return k.Words.Fill(message, words.Args{"Name": name()}) }
		return k.NewButton(kit.Round, icon, label, func() { s.Step(by) })
	}
	less, more := button(kit.IconMinus, "less", -1), button(kit.IconPlus, "more", 1)
	value := k.NewLabel(
		func() string { return steps.Text(steps.Value()) },
		kit.LabelStyle{Share: textShare, Align: fyne.TextAlignCenter},
	)
	track := &canvas.Rectangle{}
	s.view = kit.NewGroup(func(size fyne.Size) {
		kit.PutPill(track, k.Look().Card, 0, 0, size.Width, size.Height)
		_, canLessen := s.next(-1)
		_, canRaise := s.next(1)
		less.SetEnabled(canLessen)
		more.SetEnabled(canRaise)
		kit.PutBetween(less, value, more, size)
	}, track, less, value, more)
	return s
}

// View implements Control.
func (s *stepper) View() fyne.CanvasObject { return s.view }

// Step moves to the next stop, if there is one that way.
func (s *stepper) Step(by int) {
	if stop, ok := s.next(by); ok {
		s.steps.Set(stop)
	}
}

// next returns the nearest stop above the value, or below it if by is negative.
func (s *stepper) next(by int) (stop float64, ok bool) {
	stops := s.steps.Stops()
	i, onStop := slices.BinarySearch(stops, s.steps.Value())
	if by < 0 || onStop {
		i += by
	}
	if i < 0 || i >= len(stops) {
		return 0, false
	}
	return stops[i], true
}
