package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	fynestorage "fyne.io/fyne/v2/storage"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/storage"
	"tilewise/internal/saves/session"
	"tilewise/internal/saves/store"
	"tilewise/internal/testkit/faulty"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/play"
	"tilewise/ui/internal/app/transfer"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/uitest/gametest"
)

func (a *testApp) fillDisk() {
	require.NoError(a.TB, a.store.Flush())
	a.files.Follow(faulty.Plan{Fault: faulty.Fail, Hits: faulty.Each("Replace", "Append")})
}

func (a *testApp) emptyDisk() {
	a.files.Follow(faulty.Plan{})
	require.NoError(a.TB, a.store.Flush())
}

func (a *testApp) askOnAFullDisk() {
	a.fillDisk()
	a.Begin(playtest.Dealt(a.TB, 4, 7))
	a.Keys(uitest.Arrows...)
	a.Press(input.Quit)
}

// pickingDialogs pick the proposed name in a folder.
type pickingDialogs struct {
	transfer.Dialogs
	dir string
}

func (d pickingDialogs) AskToSave(name string, picked func(fyne.URIWriteCloser, error)) {
	picked(fynestorage.Writer(fynestorage.NewFileURI(filepath.Join(d.dir, name))))
}

// saveElsewhere takes the first choice of the question, and returns the folder.
func (a *testApp) saveElsewhere() string {
	dir := a.TB.TempDir()
	a.transfer.Dialogs = pickingDialogs{a.window, dir}
	a.Keys(fyne.KeyReturn)
	a.AwaitText(dir)
	return dir
}

func TestQuittingAsksOnlyWhileMovesAreUnsaved(t *testing.T) {
	a := start(t, "", nil)
	a.askOnAFullDisk()
	assert.True(t, a.Says("The last moves of 1 game could not be written"), a.Said())
	assert.True(t, a.Says("because the disk is full"))
	a.Tap("Try again")
	a.Keys(fyne.KeyEscape)
	assert.True(t, a.ShowsGame())
	assert.False(t, a.hasQuit)

	a.Press(input.Quit)
	a.files.Follow(faulty.Plan{})
	a.Tap("Try again")
	assert.True(t, a.hasQuit)
	assert.Equal(t, a.Moves(), a.SavedRecord().Cursor)
}

func TestGamesThatWereSavedElsewhereComeBackAsThePlayersOwn(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 4, 1))
	a.Keys(uitest.Arrows...)
	a.fillDisk()
	a.Keys(uitest.Arrows...)
	earlier := a.Moves()
	time.Sleep(2 * time.Millisecond) // Times in records are in milliseconds.
	a.Press(input.NewGame)
	time.Sleep(2 * time.Millisecond)
	a.Keys(uitest.Arrows...)
	board, moves := a.Latest().State.String(), a.Moves()
	a.Press(input.Quit)
	dir := a.saveElsewhere()
	a.Keys(fyne.KeyReturn)
	require.True(t, a.hasQuit)

	a.quit()
	a.files.Follow(faulty.Plan{})
	a.open(nil)
	rescued, err := filepath.Glob(filepath.Join(dir, "*"))
	require.NoError(t, err)
	require.Len(t, rescued, 2)
	for _, path := range rescued {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		a.pasteText(string(text))
	}
	a.Keys(fyne.KeyEscape)
	assert.Equal(t, board, a.Latest().State.String())
	assert.Equal(t, play.Fresh, a.Latest().Origin)
	for range moves + 1 {
		a.Press(input.Undo)
	}
	assert.Equal(t, earlier, a.Moves())
}

func TestAWindowTakesUpAGameThatACommandBegins(t *testing.T) {
	a, imported := start(t, "", playtest.Dealt(t, 4, 1)), playtest.Typed(t, gametest.AboutToWin)
	a.Keys(uitest.Arrows...)
	command := store.Open(storage.System(), a.Dir, nil)
	session.Offer(command, imported)
	require.NoError(t, command.Close())
	a.Await("the imported game", func() bool { return a.Latest().Origin == play.Typed })
}

func TestEachRefusalIsInThePlayersLanguage(t *testing.T) {
	a, record := start(t, "language: zh-CN", nil), friendsRecord(t, "")
	for _, text := range []string{
		"hello", "2,2,0,0/0,0,0/0,0,0,0/0,0,0,0", "3,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0", "R,G,B,Y,P,O/R,G,B",
		`{"grid":{"cells":7}}`, "4 4\n2 0 0 0", `{"format":1,,}`, record[:len(record)/2],
		strings.Replace(record, `"moves":"D"`, `"moves":"X"`, 1),
		strings.Replace(record, `"moves":"D"`, `"moves":"R"`, 1),
		strings.Replace(record, `"seed":"1"`, `"seed":1`, 1),
		strings.Replace(record, `"size":4`, `"size":[]`, 1),
	} {
		a.pasteText(text)
		said := strings.Join(a.Said(), "\n")
		require.Contains(t, said, "未作任何改动", text)
		assert.NotRegexp(t, `[a-z]+ [a-z]+|\{\{|<no`, said, text)
	}
}

// lateDialog is a desktop's, under which play can go on.
type lateDialog struct {
	transfer.Dialogs
	pick func(dir string)
}

func (d *lateDialog) AskToSave(name string, picked func(fyne.URIWriteCloser, error)) {
	d.pick = func(dir string) { picked(fynestorage.Writer(fynestorage.NewFileURI(filepath.Join(dir, name)))) }
}

func TestARescueFromBeforeTheLastMovesIsNotTakenForAWholeOne(t *testing.T) {
	a, dialog := start(t, "", nil), &lateDialog{}
	a.askOnAFullDisk()
	a.transfer.Dialogs = dialog
	a.Keys(fyne.KeyReturn, fyne.KeyEscape)
	a.Keys(uitest.Arrows...)
	a.Press(input.Quit)
	dialog.pick(t.TempDir())
	a.FinishJobs()
	assert.True(t, a.Says("Not saved yet"))
}

// With a hook, about one quit in 200 hangs or panics.
func TestFyneIsLeftNothingToRunAsItsLoopEnds(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 4, 1))
	lifecycle, ok := a.fyne.Lifecycle().(interface {
		SetOnStoppedHookExecuted(hook func())
		OnStopped() func()
	})
	require.True(t, ok)
	lifecycle.SetOnStoppedHookExecuted(func() {}) // Fyne's real app does, and its test app does not.
	a.followLifecycle()
	assert.Nil(t, lifecycle.OnStopped())
}
