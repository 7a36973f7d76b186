package shell

import (
	"bytes"
	"io"
	"testing"

	"fyne.io/fyne/v2"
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

// smallDisk has one document, and room for only so many bytes.
type smallDisk struct {
	fileRepository
	bytes.Buffer
	room int
	uri  fyne.URI
}

func (d *smallDisk) URI() fyne.URI { return d.uri }
func (*smallDisk) Close() error    { return nil }

func (d *smallDisk) Reader(fyne.URI) (fyne.URIReadCloser, error) {
	return &smallDisk{Buffer: *bytes.NewBufferString(d.String())}, nil
}

func (d *smallDisk) Writer(uri fyne.URI) (fyne.URIWriteCloser, error) {
	d.Reset()
	d.uri = uri
	return d, nil
}

func (d *smallDisk) Write(data []byte) (int, error) {
	count, _ := d.Buffer.Write(data[:min(len(data), d.room-d.Len())])
	if count < len(data) {
		return count, io.ErrShortWrite
	}
	return count, nil
}

func TestADocumentThatCannotBeWrittenOverStaysAsItWas(t *testing.T) {
	for text, want := range map[string]string{"it fits": "it fits", "this is too long": "old", "": "old"} {
		disk := &smallDisk{Buffer: *bytes.NewBufferString("old"), room: 10}
		all := &documents{fileRepository: disk}
		picked := all.keepingOld(func(file fyne.URIWriteCloser, _ error) {
			_, err := file.Write([]byte(text))
			assert.Equal(t, len(text) > disk.room, err != nil)
			assert.NoError(t, file.Close())
		})
		// These are the steps of Fyne's driver.
		uri, err := all.ParseURI("content://downloads/1")
		require.NoError(t, err)
		picked(disk.Writer(uri))
		assert.Equal(t, want, disk.String())
	}
}
