// Package settings is the screen that offers every setting.
package settings

import (
	"slices"

	"fyne.io/fyne/v2"

	"tilewise/config"
	"tilewise/internal/base/device"
	"tilewise/internal/base/words"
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

	name := form.NewField(k, needs.Keyboard, form.Line{
		Name: label("settings.player"),
		Most: config.MaxPlayerName,
		Get:  func() string { return needs.Settings.Now().Player },
		Set:  func(name string) { needs.Settings.Change(config.KeyPlayer, name) },
	})
	nameRow := f.Row("player", name)
	name.OnFocus = func() { s.sheet.Select(slices.Index(s.rows, nameRow)) }
	add(f.Row("theme", newThemePicker(f)), f.Row("language", newLanguageButton(needs.Common)), nameRow)
	if sound.Supported {
		addSection("settings.sound", soundRows(f))
	}
	for _, game := range needs.Games {
		addSection(game.Name, game.Settings(f))
	}
	first := parts
	parts = nil
	addSection("settings.motion", motionRows(f))
	addSection("settings.input", inputRows(f))
	addSection("settings.window", []*form.Row{clockRow(f)})
	if device.IsDesktop {
		add(scaleRow(f))
	}

	file := k.Words.Filled("settings.file", words.Args{"Path": words.Plain(needs.Path)})
	columns := k.NewColumns()
	columns.SetParts(first, parts)
	s.sheet.SetParts(columns.View(), k.NewParagraph(file, kit.Caption))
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
	if command.Is(input.Settings) {
		s.navigator.Back()
		return true
	}
	return form.Handle(s.sheet, s.rows, command)
}
