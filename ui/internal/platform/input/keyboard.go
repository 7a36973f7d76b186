// Package input turns keys and gestures into commands.
package input

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"

	"tilewise/logic/grid"
)

// Action is what a key asks for in a game. Other screens give the same keys meanings of their own.
type Action uint8

// The actions.
const (
	// Other is any key with no meaning of its own.
	Other Action = iota
	Move
	Undo
	Redo
	NewGame
	Size4
	Size5
	Size6
	Confirm
	Next
	Previous
	Back
	Help
	Settings
	PageUp
	PageDown
	Quit
	Hint
	Levels
	OtherGame
	Coach
	Autoplay
	Faster
	Slower
	Records
	Menu
	Copy
	Paste
	Explore
	Home
	End
	Digit
	Delete
	Own
	Learn
	Sort
	Filter
	Mute
	FullScreen
)

// Command is a key's meaning.
type Command struct {
	Action Action
	Dir    grid.Direction
	// Digit is the number on a digit's key.
	Digit uint8
	// Enter tells a Confirm by either Enter key from one by Space.
	Enter bool
	// Held marks the repeats of a key that is kept down.
	Held bool
}

// Is reports whether the command is a press, and not a repeat, of an action's key.
func (c Command) Is(action Action) bool { return c.Action == action && !c.Held }

// Moves reports whether the command is a direction's key.
func (c Command) Moves(dir grid.Direction) bool { return c.Action == Move && c.Dir == dir }

// Size returns the board size that the command asks for, if it is the key of one.
func (c Command) Size() (size int, isSizeKey bool) {
	size, isSizeKey = sizeActions[c.Action]
	return size, isSizeKey
}

var (
	sizeActions = map[Action]int{Size4: 4, Size5: 5, Size6: 6}

	directionKeys = map[fyne.KeyName]grid.Direction{
		fyne.KeyUp: grid.Up, fyne.KeyDown: grid.Down, fyne.KeyLeft: grid.Left, fyne.KeyRight: grid.Right,
		fyne.KeyK: grid.Up, fyne.KeyJ: grid.Down, fyne.KeyH: grid.Left, fyne.KeyL: grid.Right,
	}
	// namedDirections serve where keys have no scan code, as on a phone.
	namedDirections = map[fyne.KeyName]grid.Direction{
		fyne.KeyW: grid.Up, fyne.KeyS: grid.Down, fyne.KeyA: grid.Left, fyne.KeyD: grid.Right,
	}
	plainKeys = map[fyne.KeyName]Action{
		fyne.KeyReturn:    Confirm,
		fyne.KeyEnter:     Confirm,
		fyne.KeySpace:     Confirm,
		fyne.KeyEscape:    Back,
		mobile.KeyBack:    Back,
		fyne.KeyBackspace: Undo,
		fyne.KeyF1:        Help,
		fyne.KeyF2:        Settings,
		fyne.KeyPageUp:    PageUp,
		fyne.KeyPageDown:  PageDown,
		fyne.KeyT:         Hint,
		fyne.KeyF3:        Hint,
		fyne.KeyC:         Coach,
		fyne.KeyP:         Autoplay,
		fyne.KeyF4:        Autoplay,
		fyne.KeyPlus:      Faster,
		fyne.KeyEqual:     Faster,
		fyne.KeyMinus:     Slower,
		fyne.KeyM:         Menu,
		fyne.KeyF10:       Menu,
		fyne.KeyDelete:    Delete,
		fyne.KeyE:         Explore,
		fyne.KeyF5:        Explore,
		fyne.KeyHome:      Home,
		fyne.KeyEnd:       End,
		fyne.KeyO:         Own,
		fyne.KeyF6:        Own,
		fyne.KeyI:         Learn,
		fyne.KeyF7:        Learn,
		fyne.KeyB:         Sort,
		fyne.KeyF8:        Sort,
		fyne.KeyF:         Filter,
		fyne.KeyF9:        Filter,
		fyne.KeyV:         Mute,
		fyne.KeyF12:       Mute,
		fyne.KeyF11:       FullScreen,
	}
	modifierKeys = []fyne.KeyName{
		desktop.KeyShiftLeft, desktop.KeyShiftRight, desktop.KeyControlLeft, desktop.KeyControlRight,
		desktop.KeyAltLeft, desktop.KeyAltRight, desktop.KeySuperLeft, desktop.KeySuperRight,
	}
	controlKeys = map[fyne.KeyName]Action{
		fyne.KeyN:     NewGame,
		fyne.Key4:     Size4,
		fyne.Key5:     Size5,
		fyne.Key6:     Size6,
		fyne.KeyComma: Settings,
		fyne.KeyQ:     Quit,
		fyne.KeyL:     Levels,
		fyne.KeyG:     OtherGame,
		fyne.KeyR:     Records,
	}
)

// Keyboard reads a canvas's keys. A widget that takes the focus passes its keys on to it.
type Keyboard struct {
	canvas fyne.Canvas
	handle func(Command)
	// places is asked late, because on Linux only an open window knows its display server.
	places func() Places
	// Fyne reports a press and each repeat alike. Only a press has a KeyDown before it.
	tellsRepeats, pressed bool
}

// Listen sends the meaning of each key on the canvas to handle.
func Listen(canvas fyne.Canvas, places func() Places, handle func(Command)) *Keyboard {
	k := &Keyboard{canvas: canvas, handle: handle, places: places}
	if keys, ok := canvas.(desktop.Canvas); ok {
		k.tellsRepeats = true
		keys.SetOnKeyDown(k.KeyDown)
		keys.SetOnKeyUp(k.KeyUp)
	}
	canvas.SetOnTypedKey(k.TypedKey)

	bind := func(shortcut fyne.Shortcut, action Action) {
		canvas.AddShortcut(shortcut, func(fyne.Shortcut) { k.send(Command{Action: action}) })
	}
	bind(&fyne.ShortcutUndo{}, Undo)
	bind(&fyne.ShortcutRedo{}, Redo)
	bind(&fyne.ShortcutCopy{}, Copy)
	bind(&fyne.ShortcutPaste{}, Paste)
	shifted := fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift
	bind(&desktop.CustomShortcut{KeyName: fyne.KeyZ, Modifier: shifted}, Redo)
	for name, action := range controlKeys {
		bind(&desktop.CustomShortcut{KeyName: name, Modifier: fyne.KeyModifierShortcutDefault}, action)
	}
	return k
}

// Canvas returns the canvas whose keys these are.
func (k *Keyboard) Canvas() fyne.Canvas { return k.canvas }

// KeyDown notes that the next key is a press and not a repeat.
func (k *Keyboard) KeyDown(*fyne.KeyEvent) { k.pressed = true }

// KeyUp forgets a press that led to nothing.
func (k *Keyboard) KeyUp(*fyne.KeyEvent) { k.pressed = false }

// TypedKey handles a key without Ctrl, Alt or Cmd; Fyne sends those as shortcuts.
func (k *Keyboard) TypedKey(event *fyne.KeyEvent) {
	if dir, ok := k.direction(event); ok {
		k.send(Command{Action: Move, Dir: dir})
	} else if !slices.Contains(modifierKeys, event.Name) {
		k.send(commandNamed(event.Name))
	}
}

// commandNamed returns the meaning of a key that goes by its name, and not by its place on the keyboard.
func commandNamed(name fyne.KeyName) Command {
	if dir, ok := directionKeys[name]; ok {
		return Command{Action: Move, Dir: dir}
	}
	if digit, err := strconv.ParseUint(string(name), 10, 8); err == nil {
		return Command{Action: Digit, Digit: uint8(digit)}
	}
	return Command{Action: plainKeys[name], Enter: name == fyne.KeyReturn || name == fyne.KeyEnter}
}

func (k *Keyboard) send(command Command) {
	command.Held, k.pressed = k.tellsRepeats && !k.pressed, false
	k.handle(command)
}

// direction returns the one that a key's place stands for.
func (k *Keyboard) direction(event *fyne.KeyEvent) (grid.Direction, bool) {
	var places Places
	if k.tellsRepeats {
		places = k.places()
	} else if dir, ok := namedDirections[event.Name]; ok {
		return dir, true
	}
	if dir, ok := places.always[event.Physical.ScanCode]; ok {
		return dir, true
	}
	dir, ok := places.unnamed[event.Physical.ScanCode]
	return dir, ok && event.Name == fyne.KeyUnknown
}
