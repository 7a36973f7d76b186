package shell

import (
	"context"
	"errors"
	"io"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"

	"tilewise/internal/base/device"
	"tilewise/ui/internal/platform/host"
)

const dialogMargins, widestDialog, tallestDialog = 32, 760, 560

// AskToOpen shows the dialog that picks a file to read. Android and the desktop's dialog call picked on
// a thread of their own.
func (w *Window) AskToOpen(picked func(fyne.URIReadCloser, error)) {
	question := host.Question{Title: w.kit.Words.Text("menu.import")}
	ask(w, question, dialog.NewFileOpen(picked, w.frame), storage.Reader, picked)
}

// AskToSave is AskToOpen for a file to write, with a name to propose.
func (w *Window) AskToSave(name string, picked func(fyne.URIWriteCloser, error)) {
	if !device.IsPhone {
		saveFilesWhole()
	} else if documents := acceptAllDocuments(); documents != nil {
		picked = documents.keepingOld(picked)
	}
	own := dialog.NewFileSave(picked, w.frame)
	own.SetFileName(name)
	question := host.Question{Title: w.kit.Words.Text("dialog.save"), Name: name}
	ask(w, question, own, storage.Writer, picked)
}

// ask uses the desktop's dialog, and Fyne's own where there is none.
func ask[File io.Closer](
	w *Window,
	question host.Question,
	own *dialog.FileDialog,
	open func(fyne.URI) (File, error),
	picked func(File, error),
) {
	choose := w.native.Chooser()
	if choose == nil {
		w.showDialog(own)
		return
	}
	ctx := w.portal.Restart()
	w.tasks.Go(ctx, func() func() {
		path, err := choose(ctx, question)
		if errors.Is(err, host.ErrNoChooser) {
			return func() { w.showDialog(own) }
		}
		var file File
		if path != "" {
			file, err = open(storage.NewFileURI(path))
		}
		picked(file, err)
		return nil
	})
}

func (w *Window) showDialog(chooser *dialog.FileDialog) {
	w.updateFyneTheme() // Fyne keeps its icons in the old colours until it is told of a new theme.
	w.kit.TranslateFyne()
	chooser.SetOnClosed(func() {
		w.dialog = nil
		w.frame.Canvas().Unfocus()
	})
	// The click that asked for it is not over, and its end would take the focus from the dialog's field.
	w.soon(func() { w.openDialog(chooser) })
}

// soon runs an action once Fyne has finished with the event at hand.
func (w *Window) soon(action func()) {
	w.tasks.Go(context.Background(), func() func() { return action })
}

func (w *Window) openDialog(chooser *dialog.FileDialog) {
	if device.IsPhone {
		acceptAllDocuments()
		chooser.Show()
		return // The system shows a dialog of its own, and never says that it has closed.
	}
	chooser.SetView(dialog.ListView) // Its grid cuts each name to a few letters.
	chooser.Show()
	w.dialog = chooser
	z := w.kit.Zoom()
	room := w.root.Size().SubtractWidthHeight(dialogMargins, dialogMargins)
	chooser.Resize(room.Min(fyne.NewSize(widestDialog*z, tallestDialog*z)))
	w.frame.Canvas().Overlays().Top().Refresh() // Or it keeps the corner of its first size.
	if confirm := relayKeys(w.frame.Canvas(), chooser.Dismiss, w.soon); confirm != nil {
		translateQuestions(w.frame.Canvas(), confirm, w.kit.Words)
	}
}
