package shell

import (
	"errors"
	"net/url"
	"sync/atomic"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage/repository"

	"tilewise/internal/base/storage"
	"tilewise/internal/saves/backup"
)

const documentScheme = "content"

// documents accepts the URI of any Android document. Fyne's own parser wants the provider to be a valid
// host name. Dropbox's has an underscore, so Fyne gets no URI for it, and then crashes.
type documents struct {
	fileRepository
	// beforeUse, if set, is called with the next document that is picked, before Fyne opens it.
	beforeUse atomic.Pointer[func(fyne.URI)]
}

// acceptAllDocuments puts documents in the place of Fyne's own, which its driver registers on Android. It returns
// nil on any other system.
func acceptAllDocuments() *documents {
	registered, _ := repository.ForScheme(documentScheme)
	if all, isDone := registered.(*documents); isDone {
		return all
	}
	files, ok := registered.(fileRepository)
	if !ok {
		return nil
	}
	all := &documents{fileRepository: files}
	repository.Register(documentScheme, all)
	return all
}

// ParseURI implements repository.CustomURIRepository.
func (d *documents) ParseURI(text string) (fyne.URI, error) {
	parts, err := url.Parse(text)
	if err != nil {
		parts = &url.URL{} // Android needs only the text, and Fyne passes over an error.
	}
	uri := documentURI{repository.NewFileURI(parts.Path), text, parts.Host}
	if look := d.beforeUse.Swap(nil); look != nil {
		(*look)(uri)
	}
	return uri, nil
}

// documentURI leaves its name, extension and path to the URI of a file.
type documentURI struct {
	fyne.URI
	text, provider string
}

func (u documentURI) String() string    { return u.text }
func (u documentURI) Authority() string { return u.provider }
func (documentURI) Scheme() string      { return documentScheme }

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
