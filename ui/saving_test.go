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

	"tilewise/config"
	"tilewise/internal/base/storage"
	"tilewise/internal/saves/session"
	"tilewise/internal/saves/store"
	"tilewise/internal/testkit/faulty"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/play"
	"tilewise/ui/internal/app/transfer"
	"tilewise/ui/internal/platform/input"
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
	a.begin(playtest.Dealt(a.TB, 4, 7))
	a.key(arrows...)
	a.press(input.Quit)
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
	a.key(fyne.KeyReturn)
	a.awaitText(dir)
	return dir
}

func TestQuittingAsksOnlyWhileMovesAreUnsaved(t *testing.T) {
	a := start(t, "", nil)
	a.askOnAFullDisk()
	assert.True(t, a.Says("The last moves of 1 game could not be written"), a.Said())
	assert.True(t, a.Says("because the disk is full"))
	a.tap("Try again")
	a.key(fyne.KeyEscape)
	assert.True(t, a.showsGame())
	assert.False(t, a.hasQuit)

	a.press(input.Quit)
	a.files.Follow(faulty.Plan{})
	a.tap("Try again")
	assert.True(t, a.hasQuit)
	assert.Equal(t, a.moves(), a.savedRecord().Cursor)
}

func TestGamesThatWereSavedElsewhereComeBackAsThePlayersOwn(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 4, 1))
	a.key(arrows...)
	a.fillDisk()
	a.key(arrows...)
	earlier := a.moves()
	time.Sleep(2 * time.Millisecond) // Times in records are in milliseconds.
	a.press(input.NewGame)
	time.Sleep(2 * time.Millisecond)
	a.key(arrows...)
	board, moves := a.latest().State.String(), a.moves()
	a.press(input.Quit)
	dir := a.saveElsewhere()
	a.key(fyne.KeyReturn)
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
	a.key(fyne.KeyEscape)
	assert.Equal(t, board, a.latest().State.String())
	assert.Equal(t, play.Fresh, a.latest().Origin)
	for range moves + 1 {
		a.press(input.Undo)
	}
	assert.Equal(t, earlier, a.moves())
}

func TestAWindowTakesUpAGameThatACommandBegins(t *testing.T) {
	a, imported := start(t, "", playtest.Dealt(t, 4, 1)), playtest.Typed(t, aboutToWin)
	a.key(arrows...)
	command := store.Open(storage.System(), a.dir, nil)
	session.Offer(command, imported)
	require.NoError(t, command.Close())
	a.Await("the imported game", func() bool { return a.latest().Origin == play.Typed })
}

func TestAGameOfAnotherSizeThatALaunchBeginsIsResumed(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 5, 1))
	a.key(fyne.KeyDown)
	board := a.latest().State.String()
	a.reopen()
	assert.Equal(t, board, a.latest().State.String())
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

func TestADoubtfulLevelIsNamedAndPlayed(t *testing.T) {
	a := start(t, "", nil)
	a.write("levels/dots.yaml", "moves: 5\nscore: 4.000")
	a.openLevel("dots")
	assert.Equal(t, "dots", a.latest().Rules.Match3.Level.ID)
	assert.True(t, a.Says(`line 2: score is "4.000"`), a.Said())
}

func TestASettingThatCouldNotBeWrittenIsTriedAgainAtQuitting(t *testing.T) {
	a := start(t, "", nil)
	path := filepath.Join(a.dir, config.FileName)
	require.NoError(t, os.Chmod(path, 0o400))
	a.tap("5×5")
	a.awaitText("could not be written")
	require.NoError(t, os.Chmod(path, 0o600))
	a.reopen()
	assert.Equal(t, 5, a.latest().Rules.Size)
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
	a.key(fyne.KeyReturn, fyne.KeyEscape)
	a.key(arrows...)
	a.press(input.Quit)
	dialog.pick(t.TempDir())
	a.finishJobs()
	assert.True(t, a.Says("Not saved yet"))
}
