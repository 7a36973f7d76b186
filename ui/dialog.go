package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
)

func (w *window) showDialog(chooser *dialog.FileDialog) {
	// Fyne keeps its icons in the old colours until it is told of a new theme.
	if w.themeTold != w.kit.Theme {
		w.tellTheme()
	}
	chooser.SetOnClosed(func() {
		w.dialog = nil
		w.frame.Canvas().Unfocus()
	})
	// The click that asked for it is not over, and its end would take the focus from the dialog's field.
	w.do(func() {
		w.dialog = chooser
		chooser.Show()
		if z := w.kit.Zoom(); !onPhone {
			chooser.Resize(w.root.Size().SubtractWidthHeight(32, 32).Min(fyne.NewSize(760*z, 560*z)))
		}
	})
}

func (w *window) tellTheme() {
	w.themeTold = w.kit.Theme
	w.app.Settings().SetTheme(w.kit.FyneTheme())
}
