package input

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// tabStop turns Tab into a command. Fyne keeps that key to itself, and only moves its focus,
// so a stop stands where the focus would go and hands it straight back.
type tabStop struct {
	canvas.Rectangle
	keyboard *Keyboard
	action   Action
}

// NewTabStop returns an object that draws nothing, and sends an action when Tab reaches it.
//
// With no focus, Tab goes to the first stop in the window and Shift+Tab to the last. From a
// text field they go to the stops after it and before it.
func (k *Keyboard) NewTabStop(action Action) fyne.CanvasObject {
	return &tabStop{keyboard: k, action: action}
}

func (t *tabStop) FocusGained() {
	t.keyboard.canvas.Unfocus()
	t.keyboard.send(Command{Action: t.action})
}

// Resize leaves the stop no size, so that it takes no click from what it lies on.
func (*tabStop) Resize(fyne.Size) {}

func (*tabStop) FocusLost()              {}
func (*tabStop) TypedRune(rune)          {}
func (*tabStop) TypedKey(*fyne.KeyEvent) {}
