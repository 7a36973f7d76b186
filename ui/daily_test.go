package ui

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/config"
	"tilewise/internal/exchange"
	"tilewise/internal/levels"
	"tilewise/internal/records"
	"tilewise/internal/saves/store"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/logic/play"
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

const extraTry = "Extra try · does not count"

// passDays moves the date on, as midnight does.
func (a *testApp) passDays(days int) {
	now := a.library.Clock.Now().AddDate(0, 0, days)
	a.library.Clock.Now = func() time.Time { return now }
	a.library.Clock.Check()
	a.FinishJobs()
}

func (a *testApp) today() (today records.Today) {
	a.library.Today(a.TB.Context(), func(read records.Today) { today = read })
	a.FinishJobs()
	return today
}

// playDailyToItsEnd plays today's game of a kind.
func (a *testApp) playDailyToItsEnd(kind play.Kind) {
	a.playDailyOf(kind)
	a.FinishJobs()
	if kind == play.Match3 {
		a.PlayOut()
	} else {
		a.Lose()
	}
	a.FinishJobs()
}

func TestADailyGameEndsOnItsResultTheStreakAndALineToCopy(t *testing.T) {
	for kind, want := range map[play.Kind]string{
		play.Twenty48: `^Tilewise · Daily game · \d+ \w{3} \d{4} · \d+ tile, [\d,]+ points · 1 day in a row`,
		play.Match3:   `^Tilewise · Daily level · \d+ \w{3} \d{4} · [★☆]{3} · [\d,]+ points · 1 day in a row`,
	} {
		a := start(t, "", nil)
		a.playDailyToItsEnd(kind)
		assert.Regexp(t, `1.day.in.a.row`, a.Said())
		assert.Equal(t, kind == play.Twenty48, a.Says("Ask the coach"))
		assert.Equal(t, records.Over, a.today().Games[kind].Standing)
		for _, size := range uitest.WindowSizes {
			a.Resize(size)
			a.AssertFits()
		}

		code := exchange.Code(a.Latest().Setup)
		a.Tap("Copy result")
		assert.Regexp(t, want+" · "+code+"$", a.fyne.Clipboard().Content())
		a.transfer.LinkTo = func(kind, text string) string { return "https://games.example/#" + kind + "=" + text }
		a.Press(input.Copy)
		line := a.fyne.Clipboard().Content()
		assert.Regexp(t, want+" https://games.example/#code="+code+"$", line)

		friend := start(t, "", nil)
		friend.pasteText(line)
		assert.Equal(t, a.Latest().Setup, friend.Latest().Setup)
		assert.Equal(t, play.Daily, friend.Latest().Origin)
	}
}

func TestADailyCodeOfAnotherDateSaysSoResumesAndKeepsNoStreak(t *testing.T) {
	for _, days := range []int{-1, -400, 1} {
		day := records.DateOf(time.Now()).Add(days)
		for _, game := range []*play.Game{records.Daily(day.Noon(), ""), levels.DailyGame(day.Noon(), "")} {
			a, code := start(t, "", nil), exchange.Code(game.Record().Setup)
			date := day.Near(records.DateOf(time.Now()), a.kit.Words)
			a.pasteText(code)
			assert.True(t, a.Says("This is the game of "+date), a.Said())
			a.playOneMove()
			begun := a.SavedRecord().ID

			a.library.Play(playtest.Dealt(t, 4, 1))
			a.FinishJobs()
			a.Keys(uitest.Arrows...)
			a.reopen()
			a.pasteText(code)
			assert.Equal(t, begun, a.SavedRecord().ID, code)
			assert.Equal(t, 1, a.Moves())
			assert.Contains(t, a.Said(), "The game of "+date)
			assert.Zero(t, a.today().Streak)
			a.Press(input.Records)
			a.AwaitText("daily of " + day.String())
		}
	}
}

func (a *testApp) playOneMove() {
	var move grid.Move
	if state := a.Latest().State; a.Latest().Rules.Game == play.Match3 {
		move, _ = match3.BestMove(state)
	} else {
		move = playtest.Legal(state)[0]
	}
	require.True(a.TB, a.Game().Play(move))
	a.FinishJobs()
	a.Settle()
}

func TestASecondTrySaysThatItDoesNotCountEvenOnceTheOthersAreDeleted(t *testing.T) {
	for _, kind := range play.Kinds() {
		a := start(t, "", nil)
		a.playDailyToItsEnd(kind)
		first := a.SavedRecord().ID
		assert.False(t, a.Says(extraTry))

		a.settings.Change(config.KeyCoachLive, "true")
		a.playDailyOf(kind)
		a.FinishJobs()
		a.playOneMove()
		second := a.SavedRecord().ID
		for _, size := range uitest.WindowSizes {
			a.Resize(size)
			assert.Contains(t, a.DrawnTexts(), extraTry, size)
			a.AssertFits()
		}

		a.library.Delete(first, func() {})
		a.reopen()
		assert.True(t, a.Says(extraTry))
		a.library.Delete(second, func() {})
		a.settings.Change(config.KeyCoachLive, "false")
		a.playDailyToItsEnd(kind)
		assert.True(t, a.Says(extraTry) && !a.Says("Copy result"), a.Said())
		assert.Equal(t, 1, a.today().Streak)
		table := a.openTable()
		assert.Empty(t, table.Calendar(kind))
		assert.Empty(t, table.Only(records.Real))
	}
}

func TestRetryAfterUndoingEveryMoveIsASecondTry(t *testing.T) {
	a := start(t, "", nil)
	a.playDailyOf(play.Match3)
	a.FinishJobs()
	a.playOneMove()
	a.Press(input.Undo, input.NewGame)
	a.FinishJobs()
	assert.True(t, a.Says(extraTry))
	a.Press(input.Undo)
	a.FinishJobs()
	assert.False(t, a.Says(extraTry), "undo has led back to the first")
}

func TestOpenScreensFollowTheDate(t *testing.T) {
	a, today := start(t, "", nil), records.DateOf(time.Now())
	a.playDailyToItsEnd(play.Match3)
	a.passDays(1)
	assert.Contains(t, a.Said(), "The game of "+today.Near(today.Add(1), a.kit.Words))

	a.passDays(-1)
	a.Press(input.Levels)
	a.Tap("Daily level")
	require.NotContains(t, a.Said(), "0 of 3 stars")
	lit := a.Picture()
	a.passDays(1)
	assert.Contains(t, a.Said(), "0 of 3 stars")
	assert.NotEqual(t, lit, a.Picture())

	a.Keys(fyne.KeyEscape, fyne.KeyEscape)
	a.Press(input.Menu)
	a.AwaitText("1 day in a row")
	a.passDays(1)
	assert.True(t, a.Says("The same for everyone today") && !a.Says("in a row"), a.Said())

	a.passDays(-2)
	a.Tap("Daily results")
	a.AwaitText("Play today's again")
	a.passDays(40)
	assert.True(t, a.Says("Play today's game"))
	a.Tap(today.Add(40).String())
	a.FinishJobs()
	assert.Equal(t, today.Add(40), records.DailyDate(a.Latest().Setup))
}

func TestTheStreakIsInABackup(t *testing.T) {
	a := start(t, "", nil)
	a.playDailyToItsEnd(play.Twenty48)
	a.library.Delete(a.SavedRecord().ID, func() {})
	a.passDays(1)
	a.playDailyOf(play.Match3)
	a.FinishJobs()
	a.playOneMove()
	require.Equal(t, 2, a.today().Streak)
	var files []store.Packed
	_, err := a.store.Pack(t.Context(), func(name string, data []byte) {
		read := func(int64) ([]byte, error) { return data, nil }
		files = append(files, store.Packed{Name: name, Read: read})
	})
	require.NoError(t, err)

	other := start(t, "", nil)
	other.passDays(1)
	merged, err := other.store.NewBatch().Merge(t.Context(), files, func() {})
	require.NoError(t, err)
	assert.Zero(t, merged.Answers, "marks are no answers")
	assert.Equal(t, 2, other.today().Streak)
}
