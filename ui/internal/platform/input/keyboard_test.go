package input

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"

	"tilewise/logic/grid"
)

// desktopCanvas reports keys as Fyne's desktop driver does, and keeps what they meant.
type desktopCanvas struct {
	fyne.Canvas
	desktopKeys
	shortcuts fyne.ShortcutHandler
	commands  []Command
}

type desktopKeys struct{ down, up func(*fyne.KeyEvent) }

func (k *desktopKeys) OnKeyDown() func(*fyne.KeyEvent)     { return k.down }
func (k *desktopKeys) SetOnKeyDown(f func(*fyne.KeyEvent)) { k.down = f }
func (k *desktopKeys) OnKeyUp() func(*fyne.KeyEvent)       { return k.up }
func (k *desktopKeys) SetOnKeyUp(f func(*fyne.KeyEvent))   { k.up = f }

func (c *desktopCanvas) AddShortcut(shortcut fyne.Shortcut, handle func(fyne.Shortcut)) {
	c.shortcuts.AddShortcut(shortcut, handle)
}

func listen(places Places) *desktopCanvas {
	c := &desktopCanvas{Canvas: test.NewCanvas()}
	Listen(
		c,
		func() Places { return places },
		func(command Command) { c.commands = append(c.commands, command) },
	)
	return c
}

// press holds a key for one press and some repeats. With a shortcut, Fyne sends that in place of the key.
func (c *desktopCanvas) press(
	name fyne.KeyName,
	scanCode int,
	shortcut fyne.Shortcut,
	repeats int,
) []Command {
	c.commands = nil
	event := &fyne.KeyEvent{Name: name, Physical: fyne.HardwareKey{ScanCode: scanCode}}
	c.down(event)
	for range 1 + repeats {
		if shortcut != nil {
			c.shortcuts.TypedShortcut(shortcut)
		} else {
			c.OnTypedKey()(event)
		}
	}
	c.up(event)
	return c.commands
}

func TestDirectionsOnEverySystemAndLayout(t *testing.T) {
	var (
		qwerty = [4]fyne.KeyName{"W", "S", "A", "D"}
		azerty = [4]fyne.KeyName{"Z", "S", "Q", "D"}
		keypad = [4]fyne.KeyName{"8", "2", "4", "6"}
		vim    = [4]fyne.KeyName{"K", "J", "H", "L"}
		arrows = [4]fyne.KeyName{fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft, fyne.KeyRight}
		// Fyne has no names for Russian letters.
		russian [4]fyne.KeyName
	)
	for name, keys := range map[string]struct {
		places Places
		names  [4]fyne.KeyName
		codes  cross
	}{
		"X11 QWERTY":       {x11Places, qwerty, cross{25, 39, 38, 40}},
		"X11 AZERTY":       {x11Places, azerty, cross{25, 39, 38, 40}},
		"X11 Russian":      {x11Places, russian, cross{25, 39, 38, 40}},
		"X11 Russian HJKL": {x11Places, russian, cross{45, 44, 43, 46}},
		"X11 Dvorak HJKL":  {x11Places, vim, cross{55, 54, 44, 33}},
		"X11 keypad":       {x11Places, keypad, cross{80, 88, 83, 85}},
		"Windows AZERTY":   {pcPlaces, azerty, cross{0x11, 0x1f, 0x1e, 0x20}},
		"Windows arrows":   {pcPlaces, arrows, cross{0x148, 0x150, 0x14b, 0x14d}},
		"Windows keypad":   {pcPlaces, keypad, cross{0x48, 0x50, 0x4b, 0x4d}},
		"macOS AZERTY":     {macPlaces, azerty, cross{0x0d, 0x01, 0x00, 0x02}},
		"macOS keypad":     {macPlaces, keypad, cross{0x5b, 0x54, 0x56, 0x58}},
	} {
		for dir := grid.Up; dir <= grid.Right; dir++ {
			assert.Equal(
				t,
				[]Command{{Action: Move, Dir: dir}},
				listen(keys.places).press(keys.names[dir], keys.codes[dir], nil, 0),
				name,
			)
		}
	}
}

func TestTheTopRowsDigitsAreNotArrows(t *testing.T) {
	assert.Equal(t, []Command{{Action: Digit, Digit: 8}}, listen(x11Places).press("8", 17, nil, 0))
}

func TestEnterIsToldFromSpace(t *testing.T) {
	c := listen(x11Places)
	assert.Equal(t, []Command{{Action: Confirm, Enter: true}}, c.press(fyne.KeyReturn, 36, nil, 0))
	assert.Equal(t, []Command{{Action: Confirm, Enter: true}}, c.press(fyne.KeyEnter, 104, nil, 0))
	assert.Equal(t, []Command{{Action: Confirm}}, c.press(fyne.KeySpace, 65, nil, 0))
}

func TestRepeatsAreMarkedAsHeld(t *testing.T) {
	c := listen(x11Places)
	for range 2 {
		assert.Equal(
			t,
			[]Command{{Action: Move, Dir: grid.Left}, {Action: Move, Dir: grid.Left, Held: true}},
			c.press(fyne.KeyLeft, 113, nil, 1),
		)
	}
}

func TestUndoOnAzertyDoesNotAlsoMoveUp(t *testing.T) {
	assert.Equal(
		t,
		[]Command{{Action: Undo}, {Action: Undo, Held: true}},
		listen(x11Places).press("Z", 25, &fyne.ShortcutUndo{}, 1),
	)
}

func TestBothRedoKeys(t *testing.T) {
	shiftZ := &desktop.CustomShortcut{
		KeyName:  fyne.KeyZ,
		Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift,
	}
	for _, shortcut := range []fyne.Shortcut{&fyne.ShortcutRedo{}, shiftZ} {
		assert.Equal(t, []Command{{Action: Redo}}, listen(x11Places).press("Z", 52, shortcut, 0))
	}
}
