package shell

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/storage"
	"tilewise/ui/internal/uitest"
)

// dialogTest is a window whose dialogs begin in a folder with one file.
type dialogTest struct {
	*uitest.Stage
	window *Window
	// picked has the name of each file that was picked, and "" for each dialog that was cancelled.
	picked []string
}

func newDialogTest(t *testing.T) *dialogTest {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	require.NoError(t, os.WriteFile(filepath.Join(home, "there"), nil, 0o600))
	d := &dialogTest{Stage: uitest.NewStage(t)}
	d.window = New(test.NewTempApp(t), d.Kit, d.Tasks)
	d.window.Show(&storage.Memory{}, "", func() {}, nil)
	d.Canvas = d.window.frame.Canvas()
	return d
}

func (d *dialogTest) note(file interface{ URI() fyne.URI }, err error) {
	require.NoError(d.TB, err)
	name := ""
	if file != nil {
		name = file.URI().Name()
	}
	d.picked = append(d.picked, name)
}

func (d *dialogTest) askToSave() {
	d.window.AskToSave("game", func(file fyne.URIWriteCloser, err error) { d.note(file, err) })
	d.FinishJobs()
}

func (d *dialogTest) press(keys ...fyne.KeyName) {
	for _, key := range keys {
		d.Canvas.Focused().TypedKey(&fyne.KeyEvent{Name: key})
		d.FinishJobs()
	}
}

func TestEscClosesTheDialogWhereverTabHasGone(t *testing.T) {
	const moreThanItHas = 16
	d := newDialogTest(t)
	for tabs := range moreThanItHas {
		d.askToSave()
		for range tabs {
			d.press(fyne.KeyTab)
		}
		d.press(fyne.KeyEscape)
		require.Empty(t, d.Canvas.Overlays().List(), tabs)
		require.Nil(t, d.window.dialog)
	}
	assert.Equal(t, make([]string, moreThanItHas), d.picked)
}

func TestEnterSavesUnderTheTypedNameAndCancelsOnCancel(t *testing.T) {
	d := newDialogTest(t)
	d.askToSave()
	d.Canvas.Focused().TypedRune('a')
	d.press(fyne.KeyReturn)
	d.askToSave()
	d.press(fyne.KeyTab, fyne.KeyReturn)
	assert.Equal(t, []string{"agame", ""}, d.picked)
}

func TestEscAndEnterStillWorkAfterAClickHasMovedTheFocus(t *testing.T) {
	d := newDialogTest(t)
	for _, key := range []fyne.KeyName{fyne.KeyEscape, fyne.KeyEnter} {
		d.askToSave()
		walk(popUpContent(d.Canvas.Overlays().Top()), func(part fyne.CanvasObject) {
			if places, ok := part.(*widget.List); ok {
				d.Canvas.Focus(places)
			}
		})
		d.FinishJobs()
		d.press(key)
	}
	assert.Equal(t, []string{"", "game"}, d.picked)
}

func TestTheKeysAloneOpenAFile(t *testing.T) {
	d := newDialogTest(t)
	d.window.AskToOpen(func(file fyne.URIReadCloser, err error) {
		d.note(file, err)
		require.NoError(t, file.Close())
	})
	d.FinishJobs()
	d.press(fyne.KeyDown, fyne.KeyReturn, fyne.KeyReturn)
	assert.Equal(t, []string{"there"}, d.picked)
}

func TestTheQuestionBeforeReplacingAFileIsInThePlayersLanguage(t *testing.T) {
	for name, want := range map[string][]string{
		"there": {"Diese Datei ersetzen?", "there"},
		"inner": {"Fehler", "So heißt schon ein Ordner. Wähle einen anderen Namen."},
	} {
		d := newDialogTest(t)
		require.NoError(t, os.Mkdir(filepath.Join(os.Getenv("HOME"), "inner"), 0o700))
		d.Kit.Words.SetLanguage("de")
		d.window.AskToSave(name, func(file fyne.URIWriteCloser, err error) { d.note(file, err) })
		d.FinishJobs()
		d.press(fyne.KeyReturn)
		var shown []string
		walk(popUpContent(d.Canvas.Overlays().Top()), func(part fyne.CanvasObject) {
			if label, isLabel := part.(*widget.Label); isLabel {
				shown = append(shown, label.Text)
			}
		})
		assert.ElementsMatch(t, want, shown)
		assert.Empty(t, d.picked)
	}
}
