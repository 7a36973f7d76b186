package ui

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/exchange"
	"tilewise/internal/records"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/uitest"
)

func TestCopyingMovesNothingOnTheScreen(t *testing.T) {
	a := start(t, "", nil)
	before := a.Find(a.Game().Board).End()
	a.Press(input.Copy)
	assert.True(t, a.Says("Copied "))
	assert.Equal(t, before, a.Find(a.Game().Board).End())
	a.PlayUntil("the toast to go", func() bool { return !a.Says("Copied ") })
}

func TestCopyingLeavesTheCrashNoticeOnShow(t *testing.T) {
	a := start(t, "", nil)
	a.window.ReportCrash("crash.log")
	a.Press(input.Copy)
	a.choose("Share or open a game")
	a.Tap("Copy its code")
	a.pasteText(a.fyne.Clipboard().Content())
	assert.True(t, a.Says("Copied ") && a.Says("crashed last time"), a.Said())

	a.pasteText("neither a board nor a code")
	a.Tap("Dismiss")
	assert.True(t, a.Says("crashed last time"), "it was only covered by the refusal")
}

func (a *testApp) pasteText(text string) {
	a.fyne.Clipboard().SetContent(text)
	a.Press(input.Paste)
	a.FinishJobs()
	a.Settle()
}

func TestAPositionACodeAndASaveArePasted(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 4, 77))
	dealt := a.Drawn()
	a.Press(input.Copy)
	assert.Equal(t, dealt, a.fyne.Clipboard().Content())
	a.choose("Share or open a game")
	a.Tap("Copy its code")
	code := a.fyne.Clipboard().Content()

	a.pasteText("5 5\n2 0 0 0 0\n" + strings.Repeat("0 0 0 0 0\n", 4) + "1234\n")
	assert.Contains(t, a.Said(), "SCORE 1,234")
	assert.Contains(t, a.SettingsFile(), "size: 5")
	a.pasteText(strings.ToLower(code))
	assert.Equal(t, dealt, a.Drawn())

	a.pasteText("3 3\n2 0 0\n0 0 0\n0 0 0\n4")
	assert.True(t, a.Says("Nothing was changed, because its board is 3×3"))
	assert.Equal(t, dealt, a.Drawn())
}

func friendsRecord(t *testing.T, friend string) string {
	theirs := playtest.Dealt(t, 4, 1)
	_, err := theirs.Play(grid.Move{Dir: grid.Down})
	require.NoError(t, err)
	sent, err := exchange.Export(theirs, friend)
	require.NoError(t, err)
	return string(sent)
}

func TestAFriendsGameStandsInTheTableAsTextAndSetsNoBest(t *testing.T) {
	sent := friendsRecord(t, "**Zoë**\x1b[2J")
	a := start(t, "", nil)
	a.pasteText(sent)
	a.AwaitText(`**Zoë**\x1b[2J · friend`)
	a.pasteText(sent)
	assert.True(t, a.Says("in your records already"))
	a.Keys(fyne.KeyEscape)
	assert.True(t, a.ShowsGame(), "the second paste stacked no second table")
	assert.Len(t, a.openTable(), 1)
	a.reopen()
	assert.Contains(t, a.Said(), "BEST 0")
}

func TestTheDailyGameIsResumedAndCountsTowardTheStreak(t *testing.T) {
	a := start(t, "board: {size: 6}", nil)
	a.Press(input.Menu)
	a.Tap("Daily game")
	a.Settle()
	assert.Equal(t, records.Daily(time.Now(), "").State().String(), a.Drawn())
	a.Keys(uitest.Arrows...)
	played := a.Moves()
	a.Press(input.Menu)
	a.AwaitText("1 day in a row")
	a.Tap("Daily game")
	assert.Equal(t, played, a.Moves())
}
