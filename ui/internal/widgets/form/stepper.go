package form

import (
	"fmt"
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
func Percent(share float64) string { return fmt.Sprintf("%.4g%%", share*100) }

// stepper shows a number between a minus and a plus.
type stepper struct {
	settings Settings
	number   Number
	view     *fyne.Container
}

// newStepper returns a stepper whose buttons a screen reader calls by name.
func newStepper(f Form, name func() string, number Number) *stepper {
	const textShare = 0.35
	if number.Spell == nil {
		number.Spell = Plain
	}
	k, s := f.Kit, &stepper{settings: f.Settings, number: number}
	button := func(icon kit.Icon, message string, by int) *kit.Button {
		label := func() string { return k.Words.Fill(message, words.Args{"Name": name()}) }
		return k.NewButton(kit.Round, icon, label, func() { s.Step(by) })
	}
	less, more := button(kit.IconMinus, "less", -1), button(kit.IconPlus, "more", 1)
	value := k.NewLabel(
		func() string { return number.Text(s.value()) },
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
		s.settings.Change(s.number.Key, s.number.Spell(stop))
	}
}

func (s *stepper) value() float64 { return s.number.Value(s.settings.Now()) }

// next returns the nearest stop above the value, or below it if by is negative.
func (s *stepper) next(by int) (stop float64, ok bool) {
	i, onStop := slices.BinarySearch(s.number.Stops, s.value())
	if by < 0 || onStop {
		i += by
	}
	if i < 0 || i >= len(s.number.Stops) {
		return 0, false
	}
	return s.number.Stops[i], true
}
