package shell

import (
	"net/url"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage/repository"
)

const documentScheme = "content"

// documents takes the URI of any Android document. Fyne wants its provider to have a host's name, which
// Dropbox's has not because of an underscore, and then crashes on the URI that it has not got.
type documents struct{ fileRepository }

// acceptAllDocuments puts documents in the place of Fyne's own, which its driver registers on Android.
func acceptAllDocuments() {
	registered, _ := repository.ForScheme(documentScheme)
	if _, isDone := registered.(documents); isDone {
		return
	}
	if files, ok := registered.(fileRepository); ok {
		repository.Register(documentScheme, documents{files})
	}
}

// ParseURI implements repository.CustomURIRepository.
func (documents) ParseURI(text string) (fyne.URI, error) {
	parts, err := url.Parse(text)
	if err != nil {
		parts = &url.URL{} // Android needs only the text, and Fyne passes over an error.
	}
	return documentURI{repository.NewFileURI(parts.Path), text, parts.Host}, nil
}

// documentURI has a file's URI for all that follows from its path.
type documentURI struct {
	fyne.URI
	text, provider string
}

func (u documentURI) String() string    { return u.text }
func (u documentURI) Authority() string { return u.provider }
func (documentURI) Scheme() string      { return documentScheme }
