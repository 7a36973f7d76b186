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
	w.dialog = chooser
	chooser.SetOnClosed(func() {
		w.dialog = nil
		w.frame.Canvas().Unfocus()
	})
	// The click that asked for it is not over, and its end would take the focus from the dialog's field.
	w.do(func() {
		chooser.Show()
		w.fitDialog()
	})
}

func (w *window) tellTheme() {
	w.themeTold = w.kit.Theme
	w.app.Settings().SetTheme(w.kit.FyneTheme())
}

func (w *window) fitDialog() {
	if w.dialog != nil && !onPhone {
		w.dialog.Resize(w.root.Size().SubtractWidthHeight(32, 32).Min(fyne.NewSize(760*w.kit.Zoom(), 560*w.kit.Zoom())))
	}
}
