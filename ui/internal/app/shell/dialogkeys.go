package shell

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// keyRelay gives Fyne's file dialog Esc and Enter. Only the control with the focus hears a key, and the
// dialog's own drop those two. So the relay holds the focus, and passes all other keys on.
type keyRelay struct {
	canvas.Rectangle
	window  fyne.Canvas
	overlay fyne.CanvasObject
	confirm *widget.Button
	cancel  func()
	soon    func(action func())
	// target looks and acts as if it had the focus.
	target fyne.Focusable
}

// relayKeys adds a relay to the dialog that has just been shown, and returns the button that confirms that.
func relayKeys(window fyne.Canvas, cancel func(), soon func(func())) (confirm *widget.Button) {
	r := &keyRelay{window: window, overlay: window.Overlays().Top(), cancel: cancel, soon: soon}
	content := popUpContent(r.overlay)
	if content == nil {
		return nil
	}
	walk(content, func(part fyne.CanvasObject) {
		switch part := part.(type) {
		case *widget.Button:
			if part.Importance == widget.HighImportance {
				r.confirm = part
			}
		case *widget.List, *widget.GridWrap:
			r.target = part.(fyne.Focusable) // The dialog's last list is that of the files.
		}
	})
	content.Add(r)
	r.takeFocus()
	return r.confirm
}

func popUpContent(overlay fyne.CanvasObject) *fyne.Container {
	backdrop, ok := overlay.(fyne.Widget)
	if !ok {
		return nil
	}
	for _, part := range backdrop.CreateRenderer().Objects() {
		if popUp, ok := part.(*widget.PopUp); ok {
			content, _ := popUp.Content.(*fyne.Container)
			return content
		}
	}
	return nil
}

func walk(object fyne.CanvasObject, visit func(fyne.CanvasObject)) {
	visit(object)
	var parts []fyne.CanvasObject
	switch object := object.(type) {
	case *fyne.Container:
		parts = object.Objects
	case *container.Scroll:
		parts = []fyne.CanvasObject{object.Content}
	case *container.Split:
		parts = []fyne.CanvasObject{object.Leading, object.Trailing}
	}
	for _, part := range parts {
		walk(part, visit)
	}
}

// takeFocus makes a target of the control that a click or Tab has given the focus to.
func (r *keyRelay) takeFocus() {
	overlays := r.window.Overlays()
	if !slices.Contains(overlays.List(), r.overlay) {
		return
	}
	focused := r.window.Focused()
	isOnControl := focused != nil && focused != r
	if isOnControl && overlays.Top() == r.overlay {
		r.target = focused
	}
	r.window.Focus(r)
}

func (r *keyRelay) FocusGained() { r.target.FocusGained() }

func (r *keyRelay) FocusLost() {
	r.target.FocusLost()
	r.soon(r.takeFocus)
}

func (r *keyRelay) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeyEscape:
		r.cancel()
	case fyne.KeyReturn, fyne.KeyEnter:
		r.enter()
	case fyne.KeyTab:
		r.tab()
	default:
		r.target.TypedKey(event)
	}
}

// enter confirms the dialog. On a button, or while there is nothing to confirm, it acts as Space does.
func (r *keyRelay) enter() {
	if _, isButton := r.target.(*widget.Button); isButton || r.confirm.Disabled() {
		r.target.TypedKey(&fyne.KeyEvent{Name: fyne.KeySpace})
		return
	}
	r.confirm.OnTapped()
}

func (r *keyRelay) tab() {
	step := r.window.FocusNext
	keys, ok := fyne.CurrentApp().Driver().(desktop.Driver)
	if ok && keys.CurrentKeyModifiers()&fyne.KeyModifierShift != 0 {
		step = r.window.FocusPrevious
	}
	r.window.Focus(r.target)
	step()
	if r.window.Focused() == r {
		step()
	}
	r.takeFocus()
}

func (r *keyRelay) TypedRune(typed rune) { r.target.TypedRune(typed) }

func (r *keyRelay) TypedShortcut(shortcut fyne.Shortcut) {
	if target, ok := r.target.(fyne.Shortcutable); ok {
		target.TypedShortcut(shortcut)
	}
}

func (r *keyRelay) KeyDown(event *fyne.KeyEvent) {
	if target, ok := r.target.(desktop.Keyable); ok {
		target.KeyDown(event)
	}
}

func (r *keyRelay) KeyUp(event *fyne.KeyEvent) {
	if target, ok := r.target.(desktop.Keyable); ok {
		target.KeyUp(event)
	}
}

func (*keyRelay) AcceptsTab() bool { return true }

// Resize leaves the relay no size, so that it takes no click from the dialog.
func (*keyRelay) Resize(fyne.Size) {}
