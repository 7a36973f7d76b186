package shell

import (
	"net/url"
	"sync/atomic"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage/repository"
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
