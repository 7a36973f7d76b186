package shell

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"tilewise/ui/internal/device"
)

const dialogMargins, widestDialog, tallestDialog = 32, 760, 560

// AskToOpen shows the dialog that picks a file to read. Android calls picked on a thread of its own.
func (w *Window) AskToOpen(picked func(fyne.URIReadCloser, error)) {
	w.showDialog(dialog.NewFileOpen(picked, w.frame))
}

// AskToSave is AskToOpen for a file to write, with a name to propose.
func (w *Window) AskToSave(name string, picked func(fyne.URIWriteCloser, error)) {
	if !device.IsPhone {
		saveFilesWhole()
	}
	chooser := dialog.NewFileSave(picked, w.frame)
	chooser.SetFileName(name)
	w.showDialog(chooser)
}

func (w *Window) showDialog(chooser *dialog.FileDialog) {
	w.updateFyneTheme() // Fyne keeps its icons in the old colours until it is told of a new theme.
	chooser.SetOnClosed(func() {
		w.dialog = nil
		w.frame.Canvas().Unfocus()
	})
	// The click that asked for it is not over, and its end would take the focus from the dialog's field.
	w.tasks.Go(context.Background(), func() func() {
		return func() { w.openDialog(chooser) }
	})
}

func (w *Window) openDialog(chooser *dialog.FileDialog) {
	chooser.Show()
	if device.IsPhone {
		return // The system shows a dialog of its own, and never says that it has closed.
	}
	w.dialog = chooser
	z := w.kit.Zoom()
	room := w.root.Size().SubtractWidthHeight(dialogMargins, dialogMargins)
	chooser.Resize(room.Min(fyne.NewSize(widestDialog*z, tallestDialog*z)))
}
