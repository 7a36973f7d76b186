package ui

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"tilewise/config"
	"tilewise/ui/internal/words"
)

// nameEntry edits the player's name, and saves it as it is typed.
type nameEntry struct {
	widget.Entry
	w       *window
	onFocus func()
	focused bool
}

func newNameEntry(w *window) *nameEntry {
	e := &nameEntry{w: w}
	e.ExtendBaseWidget(e)
	e.Text, e.Wrapping = w.settings.Player, fyne.TextWrap(fyne.TextTruncateClip)
	e.OnChanged = func(text string) {
		if name := fmt.Sprintf("%.*s", config.MaxPlayerName, words.Plain(text)); name != text {
			e.SetText(name)
		} else {
			w.change(config.KeyPlayer, name)
		}
	}
	return e
}

// Refresh takes up a name that was changed in the file.
func (e *nameEntry) Refresh() {
	if !e.focused {
		e.Text = e.w.settings.Player
	}
	e.Entry.Refresh()
}

func (e *nameEntry) FocusGained() {
	e.focused = true
	e.Entry.FocusGained()
	e.onFocus()
}

func (e *nameEntry) FocusLost() {
	e.focused = false
	e.Entry.FocusLost()
}

func (e *nameEntry) KeyDown(event *fyne.KeyEvent) {
	e.w.keyboard.KeyDown(event)
	e.Entry.KeyDown(event)
}

// TypedKey gives the screen the keys that mean nothing in one line of text.
func (e *nameEntry) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeyEscape, mobile.KeyBack, fyne.KeyUp, fyne.KeyDown, fyne.KeyF1, fyne.KeyF2, fyne.KeyPageUp, fyne.KeyPageDown:
		e.w.keyboard.TypedKey(event)
	case fyne.KeyReturn, fyne.KeyEnter:
		if onPhone {
			e.w.frame.Canvas().Unfocus()
		} else {
			e.w.frame.Canvas().FocusNext()
		}
	default:
		e.Entry.TypedKey(event)
	}
}
