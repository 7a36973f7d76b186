package ui

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"fyne.io/fyne/v2"

	"tilewise/config"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/logic/twenty48"
	"tilewise/ui/internal/input"
	"tilewise/ui/internal/kit"
	"tilewise/ui/internal/words"
)

// settingsScreen offers every setting. Each control shows the window's settings
// and keeps nothing itself, so an edit of the file shows here at once.
type settingsScreen struct {
	w     *window
	sheet *kit.Sheet
}

func newSettingsScreen(w *window) *settingsScreen {
	s := &settingsScreen{w: w}
	k, label, now := w.kit, w.kit.Words.Label, &w.settings
	percent := func(share float64) string { return fmt.Sprintf("%.4g%%", share*100) }
	plain := func(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }
	name := newNameEntry(w)
	nameRow := k.NewRow(label("settings.player"), label("settings.player_hint"), name)
	name.onFocus = func() { s.sheet.Reveal(nameRow) }

	s.sheet = k.NewSheet(label("settings.title"), w.closeSheet,
		s.row("theme", newThemePicker(w)),
		s.row("language", s.choice(config.KeyLanguage, func() string { return now.Language },
			option{config.Auto, label("auto")}, option{"en", kit.Fixed("English")}, option{"zh-CN", label("settings.chinese")})),
		nameRow,

		k.NewHeading(kit.Fixed("2048")),
		s.row("size", newSizeSwitch(w)),
		s.stepper("goal", config.KeyGoal, goals(), func() float64 { return float64(now.Board.Goal) }, plain),
		s.stepper("four_chance", config.KeyFourChance, []float64{0, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.75, 1},
			func() float64 { return now.Board.FourChance }, percent),

		k.NewHeading(label("match3")),
		s.row("rule", s.choice(config.KeyMatch3Rule, func() string { return string(now.Match3.Rule) },
			option{string(match3.Lines), label("settings.lines")}, option{string(match3.Groups), label("settings.groups")})),

		k.NewHeading(label("settings.motion")),
		s.row("animation", s.toggle(config.KeyAnimation, &now.Animation.Enabled)),
		s.duration("slide", config.KeySlide, &now.Animation.Slide),
		s.duration("pop", config.KeyPop, &now.Animation.Pop),
		s.stepper("pop_scale", config.KeyPopScale, []float64{1, 1.05, 1.1, 1.15, 1.2, 1.25, 1.3, 1.4, 1.5},
			func() float64 { return now.Animation.PopScale }, percent),

		k.NewHeading(label("settings.input")),
		s.stepper("swipe_distance", config.KeySwipeDistance, []float64{10, 15, 20, 30, 40, 60, 80, 120},
			func() float64 { return now.Input.SwipeDistance }, plain),
		s.row("key_repeat", s.toggle(config.KeyRepeat, &now.Input.KeyRepeat)),

		k.NewParagraph(func() string {
			return k.Words.Fill("settings.file", words.Args{"Path": words.Plain(w.config.Path())})
		}, kit.Caption),
	)
	return s
}

func goals() (stops []float64) {
	for goal := twenty48.MinGoal; goal <= 1<<20; goal *= 2 {
		stops = append(stops, float64(goal))
	}
	return stops
}

// row labels a control with the messages settings.NAME and settings.NAME_hint.
func (s *settingsScreen) row(name string, control kit.Steps) *kit.FocusRow {
	label := s.w.kit.Words.Label
	row := s.w.kit.NewFocusRow(label("settings."+name), label("settings."+name+"_hint"), control, s.w.keyboard)
	row.OnFocus = func() { s.sheet.Reveal(row) }
	return row
}

type option struct {
	value string
	label func() string
}

func (s *settingsScreen) choice(key config.Key, current func() string, options ...option) *kit.Switch {
	labels := make([]func() string, len(options))
	for i, o := range options {
		labels[i] = o.label
	}
	return s.w.kit.NewSwitch(labels,
		func() int { return slices.IndexFunc(options, func(o option) bool { return o.value == current() }) },
		func(index int) { s.w.change(key, options[index].value) })
}

func (s *settingsScreen) toggle(key config.Key, on *bool) *kit.Switch {
	label := s.w.kit.Words.Label
	return s.choice(key, func() string { return strconv.FormatBool(*on) }, option{"false", label("off")}, option{"true", label("on")})
}

func (s *settingsScreen) stepper(name string, key config.Key, stops []float64, value func() float64, text func(float64) string) *kit.FocusRow {
	set := func(stop float64) { s.w.change(key, strconv.FormatFloat(stop, 'f', -1, 64)) }
	return s.scaleRow(name, kit.Scale{Stops: stops, Value: value, Set: set, Text: text})
}

func (s *settingsScreen) duration(name string, key config.Key, value *config.Duration) *kit.FocusRow {
	return s.scaleRow(name, kit.Scale{
		Stops: []float64{0, 40, 60, 80, 100, 120, 150, 200, 250, 300, 400, 500},
		Value: func() float64 { return float64(*value) / float64(time.Millisecond) },
		Set:   func(ms float64) { s.w.change(key, fmt.Sprintf("%gms", ms)) },
		Text: func(ms float64) string {
			return s.w.kit.Words.Fill("milliseconds", words.Args{"Count": fmt.Sprintf("%.4g", ms)})
		},
	})
}

func (s *settingsScreen) scaleRow(name string, scale kit.Scale) *kit.FocusRow {
	return s.row(name, s.w.kit.NewStepper(s.w.kit.Words.Label("settings."+name), scale))
}

func (s *settingsScreen) view() fyne.CanvasObject { return s.sheet }

func (s *settingsScreen) handle(command input.Command) {
	canvas := s.w.frame.Canvas()
	row, onRow := canvas.Focused().(*kit.FocusRow)
	switch move := command.Action == input.Move; {
	case move && command.Dir == grid.Up:
		canvas.FocusPrevious()
	case move && (command.Dir == grid.Down || !onRow):
		canvas.FocusNext()
	case move && command.Dir == grid.Left:
		row.Control.Step(-1)
	case move, onRow && command.Action == input.Confirm:
		row.Control.Step(1)
	default:
		turnPage(s.sheet, command)
	}
}
