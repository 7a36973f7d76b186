package shell

import (
	"fyne.io/fyne/v2/driver/mobile"

	"tilewise/ui/internal/platform/input"
)

// Bind gives a key its meaning on every screen that has no use of its own for it.
func (w *Window) Bind(action input.Action, do func()) { w.shortcuts[action] = do }

// Handle gives a key to the top screen in its turn, or else does what it means everywhere.
func (w *Window) Handle(command input.Command) {
	if !command.Held {
		w.kit.Confetti().Skip() // The key that has earned it may still be down.
	}
	w.tasks.InTurn(func() { w.dispatch(command) })
}

// gesture drops a tap or a swipe that was aimed at a screen which has gone before its turn.
func (w *Window) gesture(action func()) {
	w.kit.Confetti().Skip()
	aimedAt := w.Top()
	w.tasks.InTurn(func() {
		if w.Top() == aimedAt {
			action()
		}
	})
}

func (w *Window) dispatch(command input.Command) {
	w.kit.Tooltip().Hide() // Fyne does not tell a button that the mouse has left the window.
	shortcut := w.shortcuts[command.Action]
	switch {
	case w.dialog != nil:
		// A dialog in which nothing has the focus lets keys through.
		if command.Action == input.Back {
			w.dialog.Hide()
		}
	case w.Top().Handle(command):
	case command.Action == input.Back:
		w.leave()
	case shortcut != nil && !command.Held:
		shortcut()
	}
}

// leave closes the top screen, or else a notice. With nothing to close, a phone leaves the app.
func (w *Window) leave() {
	phone, isPhone := w.app.Driver().(mobile.Driver)
	switch {
	case len(w.stack) > 1:
		w.Back()
	case w.notices.Dismiss():
	case isPhone:
		phone.GoBack()
	}
}
