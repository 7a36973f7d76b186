package ui

import (
	"runtime"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/ui/internal/input"
	"tilewise/ui/internal/kit"
	"tilewise/ui/internal/words"
)

// keyHelp pairs a thing that a key does with its keys. Keys that start with "key." are message IDs.
type keyHelp struct {
	does string
	keys []string
}

var replayKeys = []keyHelp{
	{"help.step", []string{"key.sideways", "Page Up", "Page Down"}},
	{"replay.play", []string{"key.space"}},
	{"help.review", []string{"T"}},
	{"help.mistakes", []string{"key.upright"}},
	{"replay.retry", []string{"Ctrl+N"}},
	{"menu.share", []string{"Ctrl+C"}},
	{"replay.delete", []string{"Del"}},
}

var gameKeys = []keyHelp{
	{"help.move", []string{"key.arrows", "W A S D", "H J K L", "key.keypad"}},
	{"help.swap", []string{"key.swap"}},
	{"hint", []string{"T", "F3"}},
	{"help.autoplay", []string{"P", "F4"}},
	{"help.speed", []string{"+", "−"}},
	{"undo", []string{"Ctrl+Z", "key.backspace"}},
	{"redo", []string{"Ctrl+Y", "Ctrl+Shift+Z"}},
	{"new_game", []string{"Ctrl+N"}},
	{"settings.size", []string{"Ctrl+4", "Ctrl+5", "Ctrl+6"}},
	{"levels", []string{"Ctrl+L"}},
	{"help.switch", []string{"Ctrl+G"}},
	{"help.confirm", []string{"key.enter", "key.space"}},
	{"help.back", []string{"Esc"}},
	{"help.browse", []string{"Tab", "key.arrows", "Page Up", "Page Down"}},
	{"help.records", []string{"Ctrl+R"}},
	{"help.statistics", []string{"T"}},
	{"help.menu", []string{"M", "F10"}},
	{"help.clipboard", []string{"Ctrl+C", "Ctrl+V"}},
	{"help.title", []string{"F1"}},
	{"settings.title", []string{"F2", "Ctrl+,"}},
	{"help.quit", []string{"Ctrl+Q"}},
}

// helpScreen shows the rules and the keys.
type helpScreen struct {
	w     *window
	sheet *kit.Sheet
}

func newHelpScreen(w *window) *helpScreen {
	k, label := w.kit, w.kit.Words.Label
	rules := [][]fyne.CanvasObject{{
		k.NewHeading(kit.Fixed("2048")),
		k.NewParagraph(label("help.rules"), kit.Body),
		k.NewParagraph(label("help.goal"), kit.Body),
		k.NewParagraph(label("help.coach"), kit.Body),
	}, {
		k.NewHeading(label("match3")),
		k.NewParagraph(label("help.match3_rules"), kit.Body),
		newLegend(k, match3.Piece(match3.Green, match3.RowStripe), 0, "help.stripe"),
		newLegend(k, match3.Piece(match3.Blue, match3.Bomb), 0, "help.bomb"),
		newLegend(k, match3.Piece(match3.NoColour, match3.Rainbow), 0, "help.rainbow"),
		k.NewParagraph(label("help.match3_specials"), kit.Body),
		newLegend(k, match3.Piece(match3.Yellow, match3.Plain), 1, "help.jelly"),
		newLegend(k, match3.Piece(match3.NoColour, match3.Blocker), 0, "help.stone"),
	}}
	open := w.game.gameIndex()
	parts := append(slices.Concat(rules[open], rules[1-open]),
		k.NewHeading(label("help.saving_title")),
		k.NewParagraph(label("help.saving"), kit.Body),
		k.NewHeading(label("help.keys")))
	parts = append(append(parts, keyRows(k, gameKeys)...), k.NewHeading(label("help.replay_title")), k.NewParagraph(label("help.replay"), kit.Body))
	parts = append(parts, keyRows(k, replayKeys)...)
	about := func() string {
		return k.Words.Fill("help.about", words.Args{"Version": w.app.Metadata().Version})
	}
	parts = append(parts, k.NewEvenRow(8, container.NewWithoutLayout()), k.NewParagraph(about, kit.Caption))
	return &helpScreen{w, k.NewSheet(label("help.title"), w.closeSheet, parts...)}
}

func keyRows(k *kit.Kit, entries []keyHelp) (rows []fyne.CanvasObject) {
	for _, entry := range entries {
		var caps []func() string
		for _, key := range entry.keys {
			caps = append(caps, keyName(k.Words, key))
		}
		rows = append(rows, k.NewKeyRow(k.Words.Label(entry.does), caps))
	}
	return rows
}

func keyName(catalog *words.Catalog, key string) func() string {
	if strings.HasPrefix(key, "key.") {
		return catalog.Label(key)
	}
	if runtime.GOOS == "darwin" {
		key = strings.Replace(key, "Ctrl", "Cmd", 1)
	}
	return kit.Fixed(key)
}

func (s *helpScreen) view() fyne.CanvasObject { return s.sheet }

func (s *helpScreen) handle(command input.Command) {
	switch {
	case command.Action == input.Confirm && !command.Held:
		s.w.closeSheet()
	case command.Action == input.Move && command.Dir == grid.Up:
		s.sheet.ScrollBy(-kit.Target)
	case command.Action == input.Move && command.Dir == grid.Down:
		s.sheet.ScrollBy(kit.Target)
	default:
		turnPage(s.sheet, command)
	}
}

func turnPage(sheet *kit.Sheet, command input.Command) {
	pages := map[input.Action]float32{input.PageUp: -1, input.PageDown: 1}
	sheet.ScrollBy(pages[command.Action] * sheet.Page())
}
