package settings

import (
	"slices"

	"fyne.io/fyne/v2"

	"tilewise/config"
	"tilewise/internal/base/words"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/widgets/kit"
)

// languageList is the screen that has each language under its own name.
type languageList struct {
	screens.Passive
	needs screens.Common
	sheet *kit.Sheet
	// tags are what the setting allows, and each has a button.
	tags    []string
	buttons []*kit.Button
}

func newLanguageList(needs screens.Common) *languageList {
	k := needs.Kit
	l := &languageList{needs: needs, tags: slices.Concat([]string{config.Auto}, words.Languages())}
	l.sheet = k.NewSheet(k.Words.Label("settings.language"), needs.Navigator.Back)
	for _, tag := range l.tags {
		spoken := func() string { return k.ChoiceLabel(l.name(tag), tag == l.chosen()) }
		button := k.NewButton(kit.Plain, "", spoken, func() { l.choose(tag) })
		button.Caption = func() string { return l.name(tag) }
		l.buttons = append(l.buttons, button)
	}
	l.sheet.SetParts(k.NewTwoColumns(kit.Target, kit.Views(l.buttons)...))
	kit.Offer(l.sheet, l.buttons...)
	return l
}

func (l *languageList) chosen() string { return l.needs.Settings.Now().Language }

func (l *languageList) name(tag string) string {
	if tag == config.Auto {
		return l.needs.Kit.Words.Text("auto")
	}
	return words.LanguageName(tag)
}

func (l *languageList) open() {
	for i, button := range l.buttons {
		button.Lit = l.tags[i] == l.chosen()
	}
	l.sheet.Rewind()
	l.needs.Navigator.Open(l)
}

func (l *languageList) choose(tag string) {
	l.needs.Navigator.Back()
	l.needs.Settings.Change(config.KeyLanguage, tag)
}

// View implements screens.Screen.
func (l *languageList) View() fyne.CanvasObject { return l.sheet.View() }

// Handle implements screens.Screen.
func (l *languageList) Handle(command input.Command) bool { return l.sheet.Handle(command) }

// languageButton names the language that is chosen, and opens the list. It implements form.Control.
type languageButton struct{ *kit.Button }

func newLanguageButton(needs screens.Common) languageButton {
	list := newLanguageList(needs)
	name := func() string { return list.name(list.chosen()) }
	return languageButton{needs.Kit.NewButton(kit.Pill, "", name, list.open)}
}

func (b languageButton) Step(int) { b.Press() }
