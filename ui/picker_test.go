package ui

import (
	"bytes"
	"errors"
	"testing"

	"fyne.io/fyne/v2"
	fynestorage "fyne.io/fyne/v2/storage"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// androidPicker keeps its callbacks, as Android calls them later and on a thread of its own.
type androidPicker struct {
	open func(fyne.URIReadCloser, error)
	save func(fyne.URIWriteCloser, error)
}

func (p *androidPicker) AskToOpen(picked func(fyne.URIReadCloser, error)) { p.open = picked }

func (p *androidPicker) AskToSave(_ string, picked func(fyne.URIWriteCloser, error)) { p.save = picked }

type document struct {
	bytes.Buffer
	uri fyne.URI
}

func (d *document) URI() fyne.URI { return d.uri }
func (*document) Close() error    { return nil }

func TestAPickersAnswerWaitsForTheWindowsThread(t *testing.T) {
	a, picker := start(t, "", nil), &androidPicker{}
	a.transfer.Dialogs = picker
	a.transfer.OpenFile()
	a.transfer.SaveRecord(a.library.InPlay())

	picker.open(nil, errors.New("no reader"))
	assert.False(t, a.Says("no reader"))
	a.awaitText("no reader")
	picker.save(nil, errors.New("no writer"))
	assert.False(t, a.Says("no writer"))
	a.awaitText("no writer")
}

func TestASavedDocumentIsCalledByItsNameAndNotItsID(t *testing.T) {
	a, picker := start(t, "", nil), &androidPicker{}
	a.transfer.Dialogs = picker
	uri, err := fynestorage.ParseURI("content://com.android.providers.downloads.documents/document/msf%3A33")
	require.NoError(t, err)
	a.transfer.SaveRecord(a.library.InPlay())
	picker.save(&document{uri: uri}, nil)
	a.awaitText("Saved tilewise-2048-0.tilewise")
}
