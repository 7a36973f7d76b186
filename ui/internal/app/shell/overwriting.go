package shell

import (
	"errors"

	"fyne.io/fyne/v2"

	"tilewise/internal/base/storage"
	"tilewise/internal/saves/backup"
)

// On Android, Fyne empties the chosen document before the app has written a byte, and a document cannot be
// replaced by renaming. So its old content is read first, and written back if the new content cannot be
// written. Even a full disk has room for that, as it held it a moment ago.

// keepingOld wraps the callback of the next dialog for saving, so that a failed write restores the document.
func (d *documents) keepingOld(picked func(fyne.URIWriteCloser, error)) func(fyne.URIWriteCloser, error) {
	var old []byte
	d.beforeUse.Store(new(func(uri fyne.URI) {
		if file, err := d.Reader(uri); err == nil && file != nil {
			old, _ = storage.ReadAll(file, backup.MaxSize) // What cannot be read cannot be kept.
			_ = file.Close()
		}
	}))
	return func(file fyne.URIWriteCloser, err error) {
		d.beforeUse.Store(nil)
		if file != nil && len(old) > 0 {
			file = &overwriting{URIWriteCloser: file, documents: d, old: old}
		}
		picked(file, err)
	}
}

// overwriting is a document that is written in one call.
type overwriting struct {
	fyne.URIWriteCloser
	documents *documents
	old       []byte
	isWritten bool
}

func (f *overwriting) Write(data []byte) (int, error) {
	count, err := f.URIWriteCloser.Write(data)
	f.isWritten = err == nil && len(data) > 0
	return count, err
}

func (f *overwriting) Close() error {
	failure := f.URIWriteCloser.Close()
	if f.isWritten && failure == nil {
		return nil
	}
	file, err := f.documents.Writer(f.URI())
	if err == nil {
		_, err = file.Write(f.old)
		err = errors.Join(err, file.Close())
	}
	return errors.Join(failure, err)
}
