package input

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"tilewise/logic/grid"
)

func TestABrowsersKeysMeanWhatTheDesktopsDo(t *testing.T) {
	up, left := Command{Action: Move, Dir: grid.Up}, Command{Action: Move, Dir: grid.Left}
	for stroke, want := range map[Stroke]Command{
		{Key: "ArrowUp", Code: "ArrowUp"}:                 up,
		{Key: "z", Code: "KeyW"}:                          up,
		{Key: ",", Code: "KeyW"}:                          up, // Dvorak
		{Key: "ф", Code: "KeyA"}:                          left,
		{Key: "р", Code: "KeyH"}:                          left,
		{Key: "h", Code: "KeyJ"}:                          left,
		{Key: "4", Code: "Numpad4"}:                       left,
		{Key: "W", Code: "KeyW", Repeat: true}:            {Action: Move, Dir: grid.Up, Held: true},
		{Key: "è", Code: "Digit7"}:                        {Action: Digit, Digit: 7},
		{Key: "е", Code: "KeyT"}:                          {Action: Hint},
		{Key: "T", Code: "KeyT"}:                          {Action: Hint},
		{Key: "w", Code: "KeyZ"}:                          {Action: Other},
		{Key: "+", Code: "Equal", Shift: true}:            {Action: Faster},
		{Key: " ", Code: "Space"}:                         {Action: Confirm},
		{Key: "Enter", Code: "NumpadEnter"}:               {Action: Confirm, Enter: true},
		{Key: "Tab", Code: "Tab", Shift: true}:            {Action: Previous},
		{Key: "z", Code: "KeyW", Ctrl: true}:              {Action: Undo},
		{Key: "я", Code: "KeyZ", Ctrl: true}:              {Action: Undo},
		{Key: "Z", Code: "KeyZ", Ctrl: true, Shift: true}: {Action: Redo},
		{Key: "N", Code: "KeyN", Shift: true}:             {Action: NewGame},
		{Key: "R", Code: "KeyS", Shift: true}:             {Action: Records}, // Colemak
		{Key: "%", Code: "Digit5", Shift: true}:           {Action: Size5},
		{Key: "E", Code: "KeyD", Shift: true}:             {Action: Explore},
		{Key: "W", Code: "KeyW", Shift: true}:             up,
		{Key: "?", Code: "Digit7", Shift: true}:           {Action: Help},
		{Key: ",", Code: "KeyM"}:                          {Action: Settings},
	} {
		command, isOurs := stroke.Command()
		assert.True(t, isOurs, stroke)
		assert.Equal(t, want, command, stroke)
	}
}

func TestABrowserKeepsItsOwnKeys(t *testing.T) {
	strokes := []Stroke{
		{Key: "ArrowLeft", Alt: true},
		{Key: "Tab", Ctrl: true},
		{Key: "I", Ctrl: true, Shift: true},
		{Key: "Shift", Shift: true},
		{Key: "F1"},
		{Key: "F5"},
		{Key: "F11"},
		{Key: "F12"},
	}
	for _, key := range "nrlgqwtv45+-" {
		strokes = append(strokes, Stroke{Key: string(key), Ctrl: true})
	}
	for _, stroke := range strokes {
		_, isOurs := stroke.Command()
		assert.False(t, isOurs, stroke)
	}
}
