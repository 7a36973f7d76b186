package transfer

import (
	"bytes"
	"errors"
	"testing"

	"fyne.io/fyne/v2"
	fynestorage "fyne.io/fyne/v2/storage"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/ui/internal/games/game2048"
	"tilewise/ui/internal/uitest/gametest"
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

func startWithPicker(t *testing.T) (*gametest.Stage, *Transfer, *androidPicker) {
	a, picker := gametest.Starter(game2048.Descriptor)(t, "", nil), &androidPicker{}
	files := New(Needs{Kit: a.Kit, Tasks: a.Tasks, Notices: a.Window, Settings: a.Settings, Dialogs: picker})
	return a, files, picker
}

func TestAPickersAnswerWaitsForTheWindowsThread(t *testing.T) {
	a, files, picker := startWithPicker(t)
	files.OpenFile()
	files.SaveRecord(a.Library.InPlay())

	picker.open(nil, errors.New("no reader"))
	assert.False(t, a.Says("no reader"))
	a.AwaitText("no reader")
	picker.save(nil, errors.New("no writer"))
	assert.False(t, a.Says("no writer"))
	a.AwaitText("no writer")
}

func TestASavedDocumentIsCalledByItsNameAndNotItsID(t *testing.T) {
	a, files, picker := startWithPicker(t)
	uri, err := fynestorage.ParseURI("content://com.android.providers.downloads.documents/document/msf%3A33")
	require.NoError(t, err)
	files.SaveRecord(a.Library.InPlay())
	picker.save(&document{uri: uri}, nil)
	a.AwaitText("Saved tilewise-2048-0.tilewise")
}
