package ui

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/textfile"
	"tilewise/internal/exchange"
	"tilewise/internal/records"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/uitest/gametest"
)

// verseReplay returns the start of a seed's game, as it would be pasted.
func verseReplay(tb testing.TB, seed uint64, moves int) string {
	text, err := exchange.ExportVerse(playtest.PlayOn(tb, playtest.Dealt(tb, 4, seed), moves))
	require.NoError(tb, err)
	return textfile.Unicode(text)
}

// drop has a file for each text, named 1.txt and so on.
func (a *testApp) drop(texts ...string) {
	var paths []string
	for i, text := range texts {
		name := fmt.Sprintf("dropped/%d.txt", i+1)
		a.Write(name, text)
		paths = append(paths, filepath.Join(a.Dir, name))
	}
	a.transfer.Drop(paths)
	a.FinishJobs()
	a.Settle()
}

func (a *testApp) ownGames() int { return records.Load(a.TB.Context(), a.store).Stats().Games }

func TestAPastedReplayIsReviewedAndCanBeMarkedAndPlayedOn(t *testing.T) {
	a := start(t, "board: {size: 5}", nil)
	a.pasteText("My game: " + verseReplay(t, 1, grid.MaxMoves) + " What went wrong?")
	a.AwaitText("Accuracy")
	assert.Zero(t, a.ownGames())
	a.Tap("I played this game")
	assert.Equal(t, 1, a.ownGames())

	a.Keys(fyne.KeyEscape)
	assert.Equal(t, 5, a.Latest().Rules.Size, "the game in play has been left alone")
	a.pasteText(verseReplay(t, 1, grid.MaxMoves))
	assert.True(t, a.Says("in your records already"))
	a.AwaitText("I played this game, chosen")
	a.Keys(fyne.KeyO)
	assert.Zero(t, a.ownGames())

	a.Keys(fyne.KeyHome, fyne.KeyRight, fyne.KeyRight)
	a.Press(input.NewGame)
	a.Settle()
	assert.Equal(t, playtest.PlayOn(t, playtest.Dealt(t, 4, 1), 2).State().String(), a.Drawn())
	a.Keys(uitest.Arrows...)
	played := a.Latest().State.String()
	a.reopen()
	assert.Equal(t, played, a.Drawn())
	assert.Contains(t, a.Said(), "BEST 0")
	a.Press(input.Records)
	a.AwaitText("2048verse · tried again")
	assert.True(t, a.Says("2048verse · accuracy"), a.Said())
}

func TestOnlyAnotherAppsGameCanBeMarked(t *testing.T) {
	a := start(t, "", playtest.PlayOn(t, playtest.Dealt(t, 4, 1), 5))
	a.openReplay(a.library.InPlay())
	a.AwaitText("Accuracy")
	assert.False(t, a.Says("I played this game"))
}

func TestSeveralDroppedFilesGetOneSummary(t *testing.T) {
	a := start(t, "", nil)
	first, second := verseReplay(t, 1, grid.MaxMoves), verseReplay(t, 2, grid.MaxMoves)
	a.drop(first, "3x3-1_00000g", second, first, gametest.AboutToWin)
	assert.Subset(t, a.Said(), []string{
		"NEW 3", "KNOWN 1", "REFUSED 1",
		"One file was a position, a code or a save, and is now the game in play.",
		"2.txt was refused, because its board is 3×3, and Tilewise plays only 4×4, 5×5 and 6×6.",
	})
	assert.False(t, a.ShowsNotice())
	a.Tap("I played these")
	assert.Equal(t, 2, a.ownGames())
	a.Tap("Records")
	a.AwaitText("2048verse · yours")
	a.Keys(fyne.KeyEscape)
	assert.Equal(t, playtest.Typed(t, gametest.AboutToWin).State().String(), a.Drawn())

	a.drop(slices.Repeat([]string{"a photograph"}, 23)...)
	assert.True(t, a.Says("REFUSED 23") && a.Says("And 3 more.") && !a.Says("I played these"), a.Said())
}

func TestAReplayThatTheWindowStartsWithJoinsTheTable(t *testing.T) {
	a := start(t, "", nil)
	received, err := exchange.NewReader(a.settings.Now()).Parse([]byte(verseReplay(t, 1, 40)))
	require.NoError(t, err)
	incoming := []exchange.Incoming{{Read: func() (exchange.Received, error) { return received, nil }}}
	a.quit()
	a.imports = incoming
	a.open(received.Game.Branch(40, ""))
	assert.True(t, a.ShowsGame())
	assert.Len(t, records.Load(t.Context(), a.store), 1)

	a.quit()
	a.imports = incoming
	a.open(nil)
	a.AwaitText("Accuracy")
}

func TestTheMenuSaysWhyAGameCannotBeSavedFor2048verse(t *testing.T) {
	a := start(t, "", playtest.Typed(t, gametest.AboutToWin))
	a.choose("Share or open a game")
	assert.True(t, a.Says("Save for 2048verse, No, as it began from a set position"), a.Said())
}
