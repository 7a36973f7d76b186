package help

import (
	"runtime"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"tilewise/internal/base/device"
	"tilewise/ui/internal/widgets/kit"
)

// keyHelp pairs a thing that a key does with its keys. Keys that start with "key." are message IDs.
type keyHelp struct {
	does string
	keys []string
}

var replayKeys = []keyHelp{
	{"help.step", []string{"key.sideways", "Page Up", "Page Down"}},
	{"help.ends", []string{"Home", "End"}},
	{"replay.play", []string{"key.space"}},
	{"help.review", []string{"T"}},
	{"help.mistakes", []string{"key.upright"}},
	{"help.faults", []string{"F"}},
	{"help.zoom", []string{"B", "+", "–"}},
	{"help.notes", []string{"Tab", "Shift+Tab"}},
	{"explore.title", []string{"E"}},
	{"help.remedy", []string{"I"}},
	{"replay.deal", []string{"P"}},
	{"replay.retry", []string{"Ctrl+N"}},
	{"help.own", []string{"O", "F6"}},
	{"menu.share", []string{"Ctrl+C"}},
	{"replay.delete", []string{"Del"}},
}

var exploreKeys = []keyHelp{
	{"help.try", []string{"key.arrows"}},
	{"help.best", []string{"T"}},
	{"help.steps", []string{"key.backspace", "Ctrl+Y", "Home", "End"}},
	{"help.modes", []string{"Tab", "E"}},
	{"help.set_tile", []string{"key.digits", "+", "–", "Del"}},
	{"help.goal_of_chances", []string{"C"}},
	{"help.move_list", []string{"F", "Page Up", "Page Down"}},
	{"positions.title", []string{"O"}},
	{"drill.start", []string{"P"}},
	{"explore.begin", []string{"Ctrl+N"}},
}

var editorKeys = []keyHelp{
	{"help.paint", []string{"key.arrows", "key.space", "Del"}},
	{"help.brush", []string{"Tab", "Shift+Tab"}},
	{"editor.goals_title", []string{"E"}},
	{"editor.try", []string{"T"}},
	{"editor.share", []string{"Ctrl+C"}},
	{"replay.delete", []string{"O"}},
}

var learnKeys = []keyHelp{
	{"help.answer", []string{"key.arrows"}},
	{"help.confirm", []string{"key.enter", "key.space"}},
	{"help.other_button", []string{"T"}},
	{"help.pace", []string{"C"}},
	{"help.give_up", []string{"Ctrl+N"}},
	{"help.notes", []string{"Tab", "Shift+Tab"}},
	{"explore.title", []string{"E"}},
}

var gameKeys = []keyHelp{
	{"help.move", []string{"key.arrows", "W A S D", "H J K L", "key.keypad"}},
	{"help.swap", []string{"key.swap"}},
	{"hint", []string{"T", "F3"}},
	{"help.play_hint", []string{"key.enter"}},
	{"explore.title", []string{"E", "F5"}},
	{"help.live", []string{"C"}},
	{"help.autoplay", []string{"P", "F4"}},
	{"help.speed", []string{"+", "–"}},
	{"undo", []string{"Ctrl+Z", "key.backspace"}},
	{"redo", []string{"Ctrl+Y", "Ctrl+Shift+Z"}},
	{"new_game", []string{"Ctrl+N"}},
	{"settings.size", []string{"Ctrl+4", "Ctrl+5", "Ctrl+6"}},
	{"map", []string{"Ctrl+L"}},
	{"help.switch", []string{"Ctrl+G"}},
	{"help.confirm", []string{"key.enter", "key.space"}},
	{"help.back", []string{"Esc"}},
	{"help.browse", []string{"Tab", "key.arrows", "Page Up", "Page Down"}},
	{"learn.title", []string{"I", "F7"}},
	{"records.title", []string{"Ctrl+R"}},
	{"help.statistics", []string{"T"}},
	{"help.sort", []string{"B", "F8"}},
	{"help.filter", []string{"F", "F9"}},
	{"help.slot", []string{"+", "–"}},
	{"menu.title", []string{"M", "F10"}},
	{"help.clipboard", []string{"Ctrl+C", "Ctrl+V"}},
	{"help.mute", []string{"V", "F12"}},
	{"help.full_screen", []string{"F11"}},
	{"help.title", []string{"F1"}},
	{"settings.title", []string{"F2", "Ctrl+,"}},
	{"help.quit", []string{"Ctrl+Q"}},
}

func keyRows(k *kit.Kit, entries []keyHelp) (rows []fyne.CanvasObject) {
	for _, entry := range entries {
		if keys := keysOn(runtime.GOOS, device.HasCmd(), entry.keys); keys != nil {
			rows = append(rows, newKeyRow(k, k.Words.Label(entry.does), keys))
		}
	}
	return rows
}

// otherKeys has, for each GOOS, the keys that go by another name there. "" means that a key does not work.
var otherKeys = map[string]map[string]string{
	// A browser keeps these for itself.
	"js": {
		"Ctrl+N": "Shift+N", "Ctrl+L": "Shift+L", "Ctrl+G": "Shift+G", "Ctrl+R": "Shift+R",
		"Ctrl+4": "Shift+4", "Ctrl+5": "Shift+5", "Ctrl+6": "Shift+6", "Ctrl+,": ",", "Ctrl+Q": "",
		"F1": "?", "F3": "", "F4": "", "F5": "", "F6": "", "F7": "", "F8": "", "F9": "", "F10": "", "F11": "",
		"F12": "",
	},
	// Fyne passes on no arrows or digits.
	"android": {
		"key.arrows":   "W A S D",
		"key.sideways": "A D",
		"key.upright":  "W S",
		"key.keypad":   "",
		"key.digits":   "",
		"Home":         "",
		"End":          "",
		"Shift+Tab":    "",
		"F11":          "",
		"F12":          "",
	},
}

// keysOn returns those of some keys that work on a system, by their names there.
func keysOn(system string, hasCmd bool, keys []string) (named []string) {
	for _, key := range keys {
		if other, differs := otherKeys[system][key]; differs {
			key = other
		}
		if hasCmd {
			key = strings.Replace(key, "Ctrl", "Cmd", 1)
		}
		needsMissingCtrl := system == "android" && strings.HasPrefix(key, "Ctrl")
		if key != "" && !needsMissingCtrl && !slices.Contains(named, key) {
			named = append(named, key)
		}
	}
	return named
}
