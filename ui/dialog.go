package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
)

func (w *window) showDialog(chooser *dialog.FileDialog) {
	w.dialog = chooser
	chooser.SetOnClosed(func() {
		w.dialog = nil
		w.frame.Canvas().Unfocus()
	})
	chooser.Show()
	w.fitDialog()
}

func (w *window) fitDialog() {
	if w.dialog != nil && !onPhone {
		w.dialog.Resize(w.root.Size().SubtractWidthHeight(32, 32).Min(fyne.NewSize(760*w.kit.Zoom(), 560*w.kit.Zoom())))
	}
}
