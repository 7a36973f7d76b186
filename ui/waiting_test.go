package ui

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/gofrs/flock"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/config"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/screens/replay"
	"tilewise/ui/internal/uitest"
)

// whileLocked runs an input while another window has the folder, and checks that the input came back
// with nothing to show yet. One that waited would show its result, or its failure to get the lock.
func (a *testApp) whileLocked(do func()) {
	a.TB.Helper()
	a.FinishJobs()
	require.NoError(a.TB, a.store.Flush())
	before := a.Said()
	lock := flock.New(filepath.Join(a.Dir, "lock"))
	require.NoError(a.TB, lock.Lock())
	do()
	require.NoError(a.TB, lock.Close())
	assert.Equal(a.TB, before, a.Said())
	a.FinishJobs()
	a.Settle()
}

func TestOpeningAndDeletingARecordWaitForNoLock(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 4, 1))
	a.Lose()
	a.openTable()
	a.Keys(fyne.KeyDown)
	a.whileLocked(func() { a.Key(fyne.KeyReturn) })
	require.IsType(t, &replay.Screen{}, a.window.Top())
	a.Keys(fyne.KeyDelete)
	a.whileLocked(func() { a.Key(fyne.KeyDelete) })
	assert.Empty(t, a.openTable())
}

func TestAnImportIsSavedOffTheWindowsThread(t *testing.T) {
	a := start(t, "", nil)
	a.fyne.Clipboard().SetContent(friendsRecord(t, "Zoë"))
	a.Press(input.Paste)
	a.tasks.Wait()
	assert.Len(t, a.savedGames(), 2, "the job has saved it before the window's thread runs again")
	a.AwaitText("Zoë · friend")
}

func (a *testApp) savedGames() []os.DirEntry {
	require.NoError(a.TB, a.store.Flush())
	games, err := os.ReadDir(filepath.Join(a.Dir, "games"))
	require.NoError(a.TB, err)
	return games
}

func TestRegainingTheFocusWaitsForNoLockAndKeysGoToTheGameThatItFinds(t *testing.T) {
	first := start(t, "", playtest.Dealt(t, 4, 1))
	require.NoError(t, first.store.Flush())
	second := newFolder(t)
	second.Dir = first.Dir
	second.open(nil)
	second.Keys(fyne.KeyDown, fyne.KeyRight)
	second.quit()

	lifecycle, ok := first.fyne.Lifecycle().(interface{ OnEnteredForeground() func() })
	require.True(t, ok)
	first.whileLocked(func() {
		lifecycle.OnEnteredForeground()()
		first.Key(fyne.KeyUp)
	})
	assert.Equal(t, 3, first.Moves())
	assert.Len(t, first.savedGames(), 1)
}

func TestKeysThatFollowAChangeOfGameGoToTheNewOneInTheirOrder(t *testing.T) {
	a, model := start(t, "", playtest.Dealt(t, 4, 1)), playtest.Dealt(t, 4, 1)
	a.Press(input.OtherGame)
	a.whileLocked(func() {
		a.window.Handle(input.Command{Action: input.OtherGame})
		for dir, key := range uitest.Arrows {
			a.Key(key)
			_, _ = model.Play(grid.Move{Dir: grid.Direction(dir)})
		}
	})
	assert.Equal(t, model.State().String(), a.Drawn())
}

func TestAnUndoIntoTheGameBeforeWaitsForNoLock(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 4, 1))
	a.Keys(fyne.KeyDown)
	a.Press(input.NewGame)
	a.whileLocked(func() { a.Key(fyne.KeyBackspace) })
	assert.Equal(t, 1, a.Moves())
}

func TestANameAppliesAsItIsTypedAndIsWrittenBehindIt(t *testing.T) {
	a := start(t, "# mine\n", nil)
	a.Keys(fyne.KeyF2, fyne.KeyDown, fyne.KeyDown, fyne.KeyDown)
	test.Type(a.Canvas.Focused(), "Zoë")
	assert.Equal(t, "Zoë", a.settings.Now().Player)
	a.tasks.Wait()
	read := func() string {
		text, err := os.ReadFile(filepath.Join(a.Dir, config.FileName))
		require.NoError(t, err)
		return string(text)
	}
	assert.NotContains(t, read(), "Zo", "the later letters did not wait for the first to be written")
	a.quit()
	assert.Contains(t, read(), "Zoë", "closing writes the rest")
}
