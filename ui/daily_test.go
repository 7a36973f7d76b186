package ui

import (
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

func (a *testApp) choose(item string) {
	a.Press(input.Menu)
	a.Tap(item)
	a.FinishJobs()
}

func TestTheDailyGameResumesAfterOtherGamesAndARestart(t *testing.T) {
	a := start(t, "", nil)
	a.choose("Daily game")
	a.Keys(uitest.Arrows...)
	daily := a.SavedRecord()
	for range 2 {
		a.Press(input.NewGame)
		a.Keys(uitest.Arrows...)
	}
	other := a.SavedRecord()
	a.reopen()
	a.choose("Daily game")
	assert.Equal(t, daily.Board, a.Latest().State.String())
	assert.True(t, a.Says("Your other game is in the records"))
	a.Press(input.Redo)
	assert.Equal(t, other.ID, a.SavedRecord().ID, "redo leads to the game that was left")

	a.choose("Daily game")
	a.Keys(uitest.Arrows...)
	a.reopen()
	assert.Equal(t, daily.ID, a.SavedRecord().ID)
	assert.Len(t, a.openTable(), 3)
}

func TestTheCalendarKeepsTheFirstTry(t *testing.T) {
	a, today := start(t, "", nil), records.DateOf(time.Now()).String()
	a.choose("Daily results")
	a.Tap(today)
	a.Lose()
	first := a.kit.Words.Number(a.Latest().Score)
	a.choose("Daily results")
	a.Tap("Play today's again, for fun")
	require.Zero(t, a.Moves())
	for !a.Latest().Over {
		a.Keys(uitest.Arrows[playtest.Legal(a.Latest().State)[0].Dir])
	}
	a.choose("Daily results")
	assert.Contains(t, a.Control(today).Label(), " with "+first+" points")
	assert.Equal(t, 1, a.openTable().Stats().Games)

	a.Keys(fyne.KeyEscape, fyne.KeyPageUp)
	assert.False(t, a.Says(today))
	a.Keys(fyne.KeyPageDown, fyne.KeyPageDown)
	a.Tap(today)
	a.AwaitText("Accuracy ")
}

// playFriendsDeal takes in a friend's game, plays its deal to the end, and reviews that.
func (a *testApp) playFriendsDeal() {
	theirs := playtest.PlayOn(a.TB, playtest.Dealt(a.TB, 4, 99), grid.MaxMoves)
	sent, err := exchange.Export(theirs, "Zoë")
	require.NoError(a.TB, err)
	a.pasteText(string(sent))
	a.library.Read(a.openTable().Only(records.Others)[0].ID, a.openReplay)
	a.FinishJobs()
	a.Tap(a.kit.Words.Text("replay.deal"))
	require.Equal(a.TB, theirs.At(0).String(), a.Latest().State.String())
	a.Lose()
	a.Keys(fyne.KeyT, fyne.KeyT)
	a.FinishJobs()
}

func TestAFriendsDealIsPlayedAndBothGamesShareAChart(t *testing.T) {
	a := start(t, "", nil)
	a.playFriendsDeal()
	assert.True(t, a.Says("Thin line: Zoë, on the same deal"), a.Said())
	roomy := a.Canvas.Size()
	a.Resize(fyne.NewSize(320, 480))
	assert.True(t, a.Says("Zoë, on the same deal"), a.Said())
	assert.False(t, a.Says("Thin line"), "there is no room for the chart")
	a.Resize(roomy)
	a.Press(input.Home)
	assert.True(t, a.Says("A good player's chance of 2048, Move 1 · 83% · Zoë 83%"), a.Said())

	a.library.Read(a.openTable().Only(records.Others)[0].ID, a.openReplay)
	a.AwaitText("Thin line: You")
}

func TestTheDailyGameResumesOnAFullDiskAndFromItsCode(t *testing.T) {
	a := start(t, "", nil)
	a.fillDisk()
	a.choose("Daily game")
	a.Keys(uitest.Arrows...)
	position := a.Latest().State.String()
	a.Press(input.NewGame)
	a.Keys(uitest.Arrows...)
	a.pasteText(exchange.Code(records.Daily(time.Now(), "").Record().Setup))
	assert.Equal(t, position, a.Latest().State.String())
	a.emptyDisk()
	assert.Len(t, a.openTable().Only(records.Dailies), 1)
}
