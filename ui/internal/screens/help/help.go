// Package help is the screen with the rules and the keys.
package help

import (
	"slices"

	"fyne.io/fyne/v2"

	"tilewise/internal/base/words"
	"tilewise/logic/grid"
	"tilewise/ui/internal/games"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/widgets/kit"
)

// Needs is what the screen works with.
type Needs struct {
	screens.Common
	Games   games.List
	Version string
}

// Screen implements screens.Screen.
type Screen struct {
	screens.Passive
	*kit.Sheet
	navigator screens.Navigator
	tabs      *kit.Switch
	// pages are one for each game, the coach's and that of the keys. Each begins with the tabs.
	pages [][]fyne.CanvasObject
	page  int
}

// New returns a screen that is not open yet.
func New(needs Needs) *Screen {
	k, label := needs.Kit, needs.Kit.Words.Label
	s := &Screen{navigator: needs.Navigator, Sheet: k.NewSheet(label("help.title"), needs.Navigator.Back)}
	names := append(needs.Games.Names(k.Words), label("help.coach_title"), label("help.keys"))
	s.tabs = k.NewSwitch(names, func() int { return s.page }, s.turnTo)
	tabRow := k.NewEvenRow(kit.Target, s.tabs.View())
	addPage := func(first, second []fyne.CanvasObject) {
		columns := k.NewColumns()
		columns.SetParts(first, second)
		s.pages = append(s.pages, []fyne.CanvasObject{tabRow, columns.View()})
	}
	heading := func(message string) []fyne.CanvasObject {
		return []fyne.CanvasObject{k.NewHeading(label(message))}
	}
	text := func(messages ...string) (parts []fyne.CanvasObject) {
		for _, message := range messages {
			parts = append(parts, k.NewParagraph(label(message), kit.Body))
		}
		return parts
	}
	about := k.NewParagraph(k.Words.Filled("help.about", words.Args{"Version": needs.Version}), kit.Caption)
	saving := append(slices.Concat(heading("help.saving_title"), text("help.saving")), about)
	for _, game := range needs.Games {
		addPage(game.Help(k), saving)
	}
	addPage(
		text("help.replay", "help.habits", "help.chance"),
		text("help.grades", "help.accuracy", "help.learn", "help.explore"),
	)
	addPage(keyRows(k, gameKeys), slices.Concat(
		heading("help.replay_title"), keyRows(k, replayKeys),
		heading("help.learn_title"), keyRows(k, learnKeys),
		heading("help.explore_title"), keyRows(k, exploreKeys),
		heading("help.editor_title"), keyRows(k, editorKeys),
	))
	return s
}

// Open shows the rules of the game at a place in the list.
func (s *Screen) Open(game int) {
	s.turnTo(game)
	s.navigator.Open(s)
}

func (s *Screen) turnTo(page int) {
	s.page = page
	s.SetParts(s.pages[page]...)
	s.View().Refresh()
}

// Handle implements screens.Screen.
func (s *Screen) Handle(command input.Command) bool {
	switch {
	case command.Is(input.Help), command.Is(input.Confirm):
		s.navigator.Back()
	case command.Moves(grid.Left), command.Action == input.Previous:
		s.tabs.Step(-1)
	case command.Moves(grid.Right), command.Action == input.Next:
		s.tabs.Step(1)
	default:
		return s.Sheet.Handle(command)
	}
	return true
}
