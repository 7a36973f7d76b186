// Package settings is the screen that offers every setting.
package settings

import (
	"fmt"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"tilewise/config"
	"tilewise/internal/base/device"
	"tilewise/internal/base/words"
	"tilewise/logic/grid"
	"tilewise/ui/internal/games"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/platform/sound"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/widgets/form"
	"tilewise/ui/internal/widgets/kit"
)

// Needs is what the screen works with.
type Needs struct {
	screens.Common
	Games games.List
	// Keyboard gets the keys that the name field has no use for.
	Keyboard *input.Keyboard
	// Path is that of the settings file.
	Path string
}

// Screen implements screens.Screen.
type Screen struct {
	screens.Passive
	navigator screens.Navigator
	view      *fyne.Container
	sheet     *kit.Sheet
	rows      []*form.Row
}

// New returns a screen that is not open yet.
func New(needs Needs) *Screen {
	k, label := needs.Kit, needs.Kit.Words.Label
	f := form.Form{Kit: k, Settings: needs.Settings}
	s := &Screen{navigator: needs.Navigator, sheet: k.NewSheet(label("settings.title"), needs.Navigator.Back)}
	var parts []fyne.CanvasObject
	add := func(rows ...*form.Row) {
		s.rows = append(s.rows, rows...)
		parts = append(parts, kit.Views(rows)...)
	}
	addSection := func(title string, rows []*form.Row) {
		parts = append(parts, k.NewHeading(label(title)))
		add(rows...)
	}

	name := newNameField(f, needs.Keyboard)
	nameRow := f.Row("player", name)
	name.onFocus = func() { s.sheet.Select(slices.Index(s.rows, nameRow)) }
	add(f.Row("theme", newThemePicker(f)), languageRow(f), nameRow)
	if sound.Supported {
		addSection("settings.sound", soundRows(f))
	}
	for _, game := range needs.Games {
		addSection(game.Name, game.Settings(f))
	}
	addSection("settings.motion", motionRows(f))
	addSection("settings.input", inputRows(f))
	if device.IsDesktop {
		addSection("settings.window", windowRows(f))
	}

	file := k.Words.Filled("settings.file", words.Args{"Path": words.Plain(needs.Path)})
	s.sheet.SetParts(append(parts, k.NewParagraph(file, kit.Caption))...)
	kit.Offer(s.sheet, s.rows...)
	s.view = kit.NewGroup(s.layOut, s.sheet.View())
	return s
}

// layOut keeps the selected row in sight when the room shrinks. A phone's keyboard takes its room only after
// the name field has the focus.
func (s *Screen) layOut(size fyne.Size) {
	before := s.sheet.View().Size()
	s.sheet.View().Resize(size)
	if size.Height < before.Height {
		s.sheet.Select(s.sheet.Selected())
	}
}

// Open shows the screen.
func (s *Screen) Open() {
	s.sheet.Rewind()
	s.navigator.Open(s)
}

// View implements screens.Screen.
func (s *Screen) View() fyne.CanvasObject { return s.view }

// Handle implements screens.Screen.
func (s *Screen) Handle(command input.Command) bool {
	selected := s.sheet.Selected()
	switch {
	case command.Is(input.Settings):
		s.navigator.Back()
	case selected != kit.NoSelection && command.Moves(grid.Left):
		s.rows[selected].Control.Step(-1)
	case selected != kit.NoSelection && command.Moves(grid.Right):
		s.rows[selected].Control.Step(1)
	default:
		return s.sheet.Handle(command)
	}
	return true
}

func languageRow(f form.Form) *form.Row {
	options := []form.Option{{Value: config.Auto, Label: f.Kit.Words.Label("auto")}}
	for _, tag := range words.Languages() {
		name := func() string { return f.Kit.Words.LanguageName(tag) }
		options = append(options, form.Option{Value: tag, Label: name})
	}
	current := func(settings *config.Settings) string { return settings.Language }
	return f.Row("language", f.Choice(config.KeyLanguage, current, options...))
}

func motionRows(f form.Form) []*form.Row {
	isOn := func(settings *config.Settings) bool { return settings.Animation.Enabled }
	slide := func(settings *config.Settings) config.Duration { return settings.Animation.Slide }
	pop := func(settings *config.Settings) config.Duration { return settings.Animation.Pop }
	return []*form.Row{
		f.Row("animation", f.Toggle(config.KeyAnimation, isOn)),
		f.NumberRow("slide", milliseconds(f.Kit.Words, config.KeySlide, slide)),
		f.NumberRow("pop", milliseconds(f.Kit.Words, config.KeyPop, pop)),
		f.NumberRow("pop_scale", form.Number{
			Key:   config.KeyPopScale,
			Stops: []float64{1, 1.05, 1.1, 1.15, 1.2, 1.25, 1.3, 1.4, 1.5},
			Value: func(settings *config.Settings) float64 { return settings.Animation.PopScale },
			Text:  form.Percent,
		}),
	}
}

func milliseconds(
	text *words.Catalog,
	key config.Key,
	duration func(*config.Settings) config.Duration,
) form.Number {
	return form.Number{
		Key:   key,
		Unit:  "ms",
		Stops: []float64{0, 40, 60, 80, 100, 120, 150, 200, 250, 300, 400, 500},
		Value: func(settings *config.Settings) float64 {
			return float64(duration(settings)) / float64(time.Millisecond)
		},
		Text: func(value float64) string {
			return text.Fill("milliseconds", words.Args{"Count": fmt.Sprintf("%.4g", value)})
		},
	}
}

func inputRows(f form.Form) []*form.Row {
	repeats := func(settings *config.Settings) bool { return settings.Input.KeyRepeat }
	return []*form.Row{
		f.NumberRow("swipe_distance", form.Number{
			Key:   config.KeySwipeDistance,
			Stops: []float64{10, 15, 20, 30, 40, 60, 80, 120},
			Value: func(settings *config.Settings) float64 { return settings.Input.SwipeDistance },
			Text:  form.Plain,
		}),
		f.Row("key_repeat", f.Toggle(config.KeyRepeat, repeats)),
	}
}
