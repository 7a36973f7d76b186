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
)

func (a *testApp) choose(item string) {
	a.press(input.Menu)
	a.tap(item)
	a.finishJobs()
}

func TestTheDailyGameResumesAfterOtherGamesAndARestart(t *testing.T) {
	a := start(t, "", nil)
	a.choose("Daily game")
	a.key(arrows...)
	daily := a.savedRecord()
	for range 2 {
		a.press(input.NewGame)
		a.key(arrows...)
	}
	other := a.savedRecord()
	a.reopen()
	a.choose("Daily game")
	assert.Equal(t, daily.Board, a.latest().State.String())
	assert.True(t, a.Says("Your other game is in the records"))
	a.press(input.Redo)
	assert.Equal(t, other.ID, a.savedRecord().ID, "redo leads to the game that was left")

	a.choose("Daily game")
	a.key(arrows...)
	a.reopen()
	assert.Equal(t, daily.ID, a.savedRecord().ID)
	assert.Len(t, a.openTable(), 3)
}

func TestTheCalendarKeepsTheFirstTry(t *testing.T) {
	a, today := start(t, "", nil), records.DateOf(time.Now()).String()
	a.choose("Daily results")
	a.tap(today)
	a.lose()
	first := a.kit.Words.Number(a.latest().Score)
	a.choose("Daily results")
	a.tap("Play today's again, for fun")
	require.Zero(t, a.moves())
	for !a.latest().Over {
		a.key(arrows[playtest.Legal(a.latest().State)[0].Dir])
	}
	a.choose("Daily results")
	assert.Contains(t, a.Control(today).Label(), " with "+first+" points")
	assert.Equal(t, 1, a.openTable().Stats().Games)

	a.key(fyne.KeyEscape, fyne.KeyPageUp)
	assert.False(t, a.Says(today))
	a.key(fyne.KeyPageDown, fyne.KeyPageDown)
	a.tap(today)
	a.awaitText("Accuracy ")
}

// playFriendsDeal takes in a friend's game, plays its deal to the end, and reviews that.
func (a *testApp) playFriendsDeal() {
	theirs := playtest.PlayOn(a.TB, playtest.Dealt(a.TB, 4, 99), grid.MaxMoves)
	sent, err := exchange.Export(theirs, "Zoë")
	require.NoError(a.TB, err)
	a.pasteText(string(sent))
	a.library.Read(a.openTable().Only(records.Others)[0].ID, a.openReplay)
	a.finishJobs()
	a.tap(a.kit.Words.Text("replay.deal"))
	require.Equal(a.TB, theirs.At(0).String(), a.latest().State.String())
	a.lose()
	a.key(fyne.KeyT)
	a.finishJobs()
}

func TestAFriendsDealIsPlayedAndBothGamesShareAChart(t *testing.T) {
	a := start(t, "", nil)
	a.playFriendsDeal()
	assert.True(t, a.Says("Thin line: Zoë, on the same deal"), a.Said())
	roomy := a.Canvas.Size()
	a.resize(fyne.NewSize(320, 480))
	assert.True(t, a.Says("Zoë, on the same deal"), a.Said())
	assert.False(t, a.Says("Thin line"), "there is no room for the chart")
	a.resize(roomy)
	a.press(input.Home)
	assert.True(t, a.Says("for a good player, Move 1 · 83% · Zoë 83%"), a.Said())

	a.library.Read(a.openTable().Only(records.Others)[0].ID, a.openReplay)
	a.awaitText("Thin line: You")
}

func TestTheDailyGameResumesOnAFullDiskAndFromItsCode(t *testing.T) {
	a := start(t, "", nil)
	a.fillDisk()
	a.choose("Daily game")
	a.key(arrows...)
	position := a.latest().State.String()
	a.press(input.NewGame)
	a.key(arrows...)
	a.pasteText(exchange.Code(records.Daily(time.Now(), "").Record().Setup))
	assert.Equal(t, position, a.latest().State.String())
	a.emptyDisk()
	assert.Len(t, a.openTable().Only(records.Dailies), 1)
}
