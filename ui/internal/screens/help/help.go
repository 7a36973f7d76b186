// Package help is the screen with the rules and the keys.
package help

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tilewise/ui/internal/games"
	"tilewise/ui/internal/input"
	"tilewise/ui/internal/kit"
	"tilewise/ui/internal/screen"
	"tilewise/ui/internal/words"
)

// Needs is what the screen works with.
type Needs struct {
	Kit       *kit.Kit
	Navigator screen.Navigator
	Games     games.List
	Version   string
}

// Screen implements screen.Screen.
type Screen struct {
	screen.Passive
	navigator screen.Navigator
	sheet     *kit.Sheet
	// rules has a section for each game, and general what follows them.
	rules   [][]fyne.CanvasObject
	general []fyne.CanvasObject
}

// New returns a screen that is not open yet.
func New(needs Needs) *Screen {
	const spaceAboveVersion = 8
	k, label := needs.Kit, needs.Kit.Words.Label
	s := &Screen{navigator: needs.Navigator, sheet: k.NewSheet(label("help.title"), needs.Navigator.Back)}
	for _, game := range needs.Games {
		section := []fyne.CanvasObject{k.NewHeading(label(game.Name))}
		s.rules = append(s.rules, append(section, game.Help(k)...))
	}
	s.general = slices.Concat(
		[]fyne.CanvasObject{
			k.NewHeading(label("help.saving_title")),
			k.NewParagraph(label("help.saving"), kit.Body),
			k.NewHeading(label("help.keys")),
		},
		keyRows(k, gameKeys),
		[]fyne.CanvasObject{
			k.NewHeading(label("help.replay_title")),
			k.NewParagraph(label("help.replay"), kit.Body),
		},
		keyRows(k, replayKeys),
		[]fyne.CanvasObject{
			k.NewHeading(label("help.learn_title")),
			k.NewParagraph(label("help.learn"), kit.Body),
		},
		keyRows(k, learnKeys),
		[]fyne.CanvasObject{k.NewHeading(label("help.explore_title"))},
		keyRows(k, exploreKeys),
		[]fyne.CanvasObject{
			k.NewEvenRow(spaceAboveVersion, container.NewWithoutLayout()),
			k.NewParagraph(k.Words.Filled("help.about", words.Args{"Version": needs.Version}), kit.Caption),
		},
	)
	return s
}

// Open shows the screen, beginning with the rules of the game at a place in the list.
func (s *Screen) Open(first int) {
	sections := slices.Concat(s.rules[first:], s.rules[:first])
	s.sheet.SetParts(append(slices.Concat(sections...), s.general...)...)
	s.navigator.Open(s)
}

// View implements screen.Screen.
func (s *Screen) View() fyne.CanvasObject { return s.sheet.View() }

// Handle implements screen.Screen.
func (s *Screen) Handle(command input.Command) bool {
	if command.Is(input.Help) || command.Is(input.Confirm) {
		s.navigator.Back()
		return true
	}
	return s.sheet.Handle(command)
}
