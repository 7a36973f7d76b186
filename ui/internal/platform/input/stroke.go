package input

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"tilewise/logic/grid"
)

// Stroke is a key as a browser reports it. Fyne's driver there knows neither letters nor places.
type Stroke struct {
	// Key is what the layout prints on the key, and Code its place.
	Key, Code string
	// Ctrl is Cmd too.
	Shift, Ctrl, Alt, Repeat bool
}

var (
	directionPlaces = map[string]grid.Direction{
		"KeyW": grid.Up, "KeyS": grid.Down, "KeyA": grid.Left, "KeyD": grid.Right,
		"Numpad8": grid.Up, "Numpad2": grid.Down, "Numpad4": grid.Left, "Numpad6": grid.Right,
	}
	// browserNames has the keys that type no character. All others, such as F5, are the browser's own.
	browserNames = map[string]fyne.KeyName{
		"ArrowUp":    fyne.KeyUp,
		"ArrowDown":  fyne.KeyDown,
		"ArrowLeft":  fyne.KeyLeft,
		"ArrowRight": fyne.KeyRight,
		"PageUp":     fyne.KeyPageUp,
		"PageDown":   fyne.KeyPageDown,
		"Home":       fyne.KeyHome,
		"End":        fyne.KeyEnd,
		"Enter":      fyne.KeyReturn,
		"Escape":     fyne.KeyEscape,
		"Tab":        fyne.KeyTab,
		"F2":         fyne.KeyF2,
		"Backspace":  fyne.KeyBackspace,
		"Delete":     fyne.KeyDelete,
	}
	// browserSigns stand in for F1 and Ctrl+comma.
	browserSigns = map[string]Action{"?": Help, ",": Settings}
	// shiftedKeys are those of controlKeys that go with Shift here, as with Ctrl they are the browser's.
	shiftedKeys = []fyne.KeyName{fyne.KeyN, fyne.KeyL, fyne.KeyG, fyne.KeyR, fyne.Key4, fyne.Key5, fyne.Key6}
	// editingKeys go with Ctrl. Paste is missing, as it comes as an event of its own.
	editingKeys = map[fyne.KeyName]Action{fyne.KeyZ: Undo, fyne.KeyY: Redo, fyne.KeyC: Copy}
)

// Types reports whether the key is for a character.
func (s Stroke) Types() bool { return len([]rune(s.Key)) == 1 }

// Name returns Fyne's name for the key. A digit goes by its place, as does a letter that is not Latin.
func (s Stroke) Name() fyne.KeyName {
	letter, isLetterKey := strings.CutPrefix(s.Code, "Key")
	digit, isDigitKey := strings.CutPrefix(s.Code, "Digit")
	switch {
	case !s.Types():
		return browserNames[s.Key]
	case isDigitKey:
		return fyne.KeyName(digit)
	case s.Key == " ":
		return fyne.KeySpace
	case isLetterKey && len(s.Key) > 1:
		return fyne.KeyName(letter)
	}
	return fyne.KeyName(strings.ToUpper(s.Key))
}

// Command returns the key's meaning, or false if it is for the browser.
func (s Stroke) Command() (Command, bool) {
	command, isOurs := s.meaning()
	command.Held = s.Repeat
	return command, isOurs && !s.Alt
}

func (s Stroke) meaning() (Command, bool) {
	name := s.Name()
	placed, isPlaced := directionPlaces[s.Code]
	action, isSign := browserSigns[s.Key]
	switch {
	case s.Ctrl && s.Shift:
		return Command{Action: Redo}, name == fyne.KeyZ
	case s.Ctrl:
		action, isEditing := editingKeys[name]
		return Command{Action: action}, isEditing
	case s.Shift && name == fyne.KeyTab:
		return Command{Action: Previous}, true
	case name == fyne.KeyTab:
		return Command{Action: Next}, true
	case s.Shift && slices.Contains(shiftedKeys, name):
		return Command{Action: controlKeys[name]}, true
	// Shift gets at a letter that a layout has put among the arrows, as Dvorak has E.
	case isPlaced && (!s.Shift || plainKeys[name] == Other):
		return Command{Action: Move, Dir: placed}, true
	case isSign:
		return Command{Action: action}, true
	}
	return commandNamed(name), name != fyne.KeyUnknown
}
