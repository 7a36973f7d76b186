package ui

import (
	"fyne.io/fyne/v2/driver/mobile"

	"tilewise/ui/internal/cli"
	"tilewise/ui/internal/input"
)

func (w *window) handle(command input.Command) {
	// A dialog in which nothing has the focus lets keys through.
	if w.dialog != nil && !onPhone {
		if command.Action == input.Back {
			w.dialog.Hide()
		}
		return
	}
	if w.sheet == nil && w.game.kind.intercept(command) {
		return
	}
	switch command.Action {
	case input.Help:
		toggle[*helpScreen](w, command, w.openHelp)
	case input.Settings:
		toggle[*settingsScreen](w, command, w.openSettings)
	case input.Records:
		toggle[*recordsScreen](w, command, w.openRecords)
	case input.Menu:
		toggle[*menuScreen](w, command, w.openMenu)
	case input.Paste:
		if !command.Held {
			w.paste()
		}
	case input.OtherGame:
		if !command.Held {
			w.openGame(cli.Launch{Kind: gameKinds[1-w.game.gameIndex()]})
		}
	case input.Back:
		w.back()
	case input.Quit:
		w.app.Quit()
	default:
		w.top().handle(command)
	}
}

// toggle opens a sheet, or closes it if it is the one that is open.
func toggle[S screen](w *window, command input.Command, open func()) {
	switch _, isOpen := w.sheet.(S); {
	case command.Held:
	case isOpen:
		w.closeSheet()
	default:
		open()
	}
}

// back closes whatever is uppermost. With nothing to close, a phone leaves the app.
func (w *window) back() {
	if nested, ok := w.sheet.(interface{ back() }); ok {
		nested.back()
		return
	}
	switch phone, isPhone := w.app.Driver().(mobile.Driver); {
	case w.sheet != nil:
		w.closeSheet()
	case w.game.overlay.Dismiss(), w.notices.Dismiss():
	case isPhone:
		phone.GoBack()
	}
}
