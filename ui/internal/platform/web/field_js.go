package web

import (
	"syscall/js"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"tilewise/internal/base/browser"
	"tilewise/ui/internal/platform/input"
)

// field types into the widget that has the focus, through an unseen field of the page. Only such a field
// gets a phone's keyboard, an input method and pasted text.
type field struct {
	element js.Value
	canvas  fyne.Canvas
	// isTyping is true while a widget has the focus.
	isTyping bool
	// typed is what the widget has been given of the element's text.
	typed []rune
}

func (f *field) listenToField(canvas fyne.Canvas) {
	f.canvas, f.element = canvas, document.Call("getElementById", "typing")
	browser.Listen(f.element, "input", func(js.Value) { f.passOnText() })
	// An iPhone opens its keyboard only for a focus that is given during a tap.
	browser.Listen(document, "click", func(js.Value) {
		if f.isTyping {
			f.element.Call("focus")
		}
	})
}

// FollowFocus must be called after anything that may have moved Fyne's focus.
func (f *field) FollowFocus() {
	isTyping := f.canvas.Focused() != nil
	if isTyping == f.isTyping {
		return
	}
	f.isTyping = isTyping
	f.forget()
	if isTyping {
		f.element.Call("focus")
	} else {
		f.element.Call("blur")
	}
}

// forget empties the unseen field, as the widget's cursor may no longer stand behind what was typed.
func (f *field) forget() {
	f.typed = nil
	f.element.Set("value", "")
}

// passOnText also takes back what an input method has replaced.
func (f *field) passOnText() {
	before, now := f.typed, []rune(f.element.Get("value").String())
	f.typed = now
	for len(before) > 0 && len(now) > 0 && before[0] == now[0] {
		before, now = before[1:], now[1:]
	}
	f.withFocus(func(focused fyne.Focusable) {
		if focused == nil {
			return
		}
		for range before {
			focused.TypedKey(&fyne.KeyEvent{Name: fyne.KeyBackspace})
		}
		for _, character := range now {
			focused.TypedRune(character)
		}
	})
}

var fieldShortcuts = map[fyne.KeyName]func() fyne.Shortcut{
	fyne.KeyA: func() fyne.Shortcut { return &fyne.ShortcutSelectAll{} },
	fyne.KeyC: func() fyne.Shortcut { return &fyne.ShortcutCopy{Clipboard: &Clipboard{}} },
	fyne.KeyX: func() fyne.Shortcut { return &fyne.ShortcutCut{Clipboard: &Clipboard{}} },
	fyne.KeyZ: func() fyne.Shortcut { return &fyne.ShortcutUndo{} },
	fyne.KeyY: func() fyne.Shortcut { return &fyne.ShortcutRedo{} },
}

// editBy returns what a key that types nothing does to a widget, or nil for any other.
func (f *field) editBy(stroke input.Stroke) func(fyne.Focusable) {
	name := stroke.Name()
	switch shortcut := fieldShortcuts[name]; {
	case stroke.Alt:
		return nil
	case stroke.Ctrl && shortcut != nil:
		return func(focused fyne.Focusable) {
			if widget, ok := focused.(fyne.Shortcutable); ok {
				widget.TypedShortcut(shortcut())
			}
		}
	case stroke.Ctrl || stroke.Types() || name == fyne.KeyUnknown:
		return nil
	case name == fyne.KeyTab && stroke.Shift:
		return func(fyne.Focusable) { f.canvas.FocusPrevious() }
	case name == fyne.KeyTab:
		return func(fyne.Focusable) { f.canvas.FocusNext() }
	}
	return func(focused fyne.Focusable) { press(focused, stroke) }
}

func press(focused fyne.Focusable, stroke input.Stroke) {
	key := &fyne.KeyEvent{Name: stroke.Name()}
	if widget, ok := focused.(desktop.Keyable); ok {
		if stroke.Shift {
			shift := &fyne.KeyEvent{Name: desktop.KeyShiftLeft}
			widget.KeyDown(shift)
			defer widget.KeyUp(shift)
		}
		if !stroke.Repeat {
			widget.KeyDown(key)
		}
	}
	focused.TypedKey(key)
}

// withFocus runs an action on Fyne's thread, with the widget that has the focus by then, or nil.
func (f *field) withFocus(action func(fyne.Focusable)) {
	onThread(func() {
		action(f.canvas.Focused())
		f.FollowFocus()
	})
}
