package library_test

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/saves/recordfile"
	"tilewise/internal/testkit/playtest"
	"tilewise/ui/internal/games/game2048"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/uitest/gametest"
)

var start = gametest.Starter(game2048.Descriptor)

func TestADamagedGameIsNamedToThePlayer(t *testing.T) {
	a := start(t, "", nil)
	a.Quit()
	saved, err := filepath.Glob(filepath.Join(a.Dir, "games", "*"))
	require.NoError(t, err)
	require.NoError(t, os.Truncate(saved[0], 40))
	a.Open(nil)
	a.AwaitText(filepath.Join("damaged", filepath.Base(saved[0])))
	a.Keys(uitest.Arrows...)
	assert.Positive(t, a.Moves())
	a.Keys(fyne.KeyEscape)
	assert.False(t, a.ShowsNotice())
}

func TestARecordOfAnotherSizeInASlotIsPlayedOn(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 4, 1))
	small := a.SavedRecord().ID
	a.Tap("5×5")
	large := a.SavedRecord().ID
	a.Tap("4×4")
	a.Quit()
	text, err := os.ReadFile(filepath.Join(a.Dir, "games", string(large)+recordfile.Extension))
	require.NoError(t, err)
	a.Write(filepath.Join("games", string(small)+recordfile.Extension), string(text))

	a.Open(nil)
	a.Keys(uitest.Arrows...)
	assert.Positive(t, a.Moves())
}

func TestPlayGoesOnUnderANoticeWhileNothingCanBeSaved(t *testing.T) {
	a := gametest.NewStage(t, game2048.Descriptor)
	a.Write("games", "a file where the folder should be")
	a.Open(playtest.Dealt(t, 4, 1))
	a.AwaitText("not being saved")
	a.Keys(fyne.KeyDown, fyne.KeyRight)

	require.NoError(t, os.Remove(filepath.Join(a.Dir, "games")))
	require.NoError(t, a.Store.Flush())
	a.Await("the notice to go", func() bool { return !a.ShowsNotice() })
	a.Reopen()
	assert.Equal(t, 2, a.Moves())
}

func TestAGameOfAnotherSizeThatALaunchBeginsIsResumed(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 5, 1))
	a.Keys(fyne.KeyDown)
	board := a.Latest().State.String()
	a.Reopen()
	assert.Equal(t, board, a.Latest().State.String())
}
