package shell

import (
	"bytes"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage/repository"

	"tilewise/internal/base/storage"
)

// fileRepository is all that Fyne's dialogs ask of its own files.
type fileRepository interface {
	repository.WritableRepository
	repository.ListableRepository
	repository.HierarchicalRepository
}

// wholeFiles writes a file only once all of it is there. Fyne's dialog would empty the chosen file before
// the app has a byte to write, so a full disk would cost the player the old one.
type wholeFiles struct{ fileRepository }

// saveFilesWhole puts wholeFiles in the place of Fyne's own, which its driver registers.
func saveFilesWhole() {
	const scheme = "file"
	registered, _ := repository.ForScheme(scheme)
	if _, isDone := registered.(wholeFiles); isDone {
		return
	}
	if files, ok := registered.(fileRepository); ok {
		repository.Register(scheme, wholeFiles{files})
	}
}

func (wholeFiles) Writer(uri fyne.URI) (fyne.URIWriteCloser, error) { return &wholeFile{uri: uri}, nil }

type wholeFile struct {
	bytes.Buffer
	uri fyne.URI
}

func (f *wholeFile) URI() fyne.URI { return f.uri }

// Close leaves the file alone if there was nothing to write.
func (f *wholeFile) Close() error {
	if f.Len() == 0 {
		return nil
	}
	return storage.Export(f.uri.Path(), f.Bytes())
}
