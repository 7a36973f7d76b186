package shell

import (
	"testing"

	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/storage/repository"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestADocumentOfAnyProviderKeepsItsURI(t *testing.T) {
	const provider = "com.dropbox.product.android.dbapp.document_provider.documents"
	const dropbox = "content://" + provider + "/document/a%3Ab%2Fc"
	test.NewTempApp(t)
	files, err := repository.ForScheme("file")
	require.NoError(t, err)
	repository.Register(documentScheme, files) // As on Android.
	_, err = storage.ParseURI(dropbox)
	require.Error(t, err, "Fyne takes it now, so documents can go")

	acceptAllDocuments()
	for _, text := range []string{"content://odd provider/%", dropbox} {
		uri, err := storage.ParseURI(text)
		require.NoError(t, err)
		assert.Equal(t, text, uri.String())
		assert.Equal(t, documentScheme, uri.Scheme())
	}
}
