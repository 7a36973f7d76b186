package ui

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/learn/commentary"
	"tilewise/internal/records"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/play"
	"tilewise/logic/review"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/screens/explore"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/uitest/gametest"
	"tilewise/ui/internal/widgets/charts"
)

// openTable shows the records of the game in play, and returns them.
func (a *testApp) openTable() (table records.Table) {
	a.openRecords()
	a.library.Table(a.TB.Context(), func(all records.Table) { table = all })
	a.FinishJobs()
	return table
}

func (a *testApp) loseAndReview() {
	a.Lose()
	a.Tap("Ask the coach")
	a.Tap("Every move")
	a.AwaitText("Accuracy ")
}

func TestAReviewLeadsFromGameOverToTheLastGambleAndToAnotherTry(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 4, 1))
	a.loseAndReview()
	original, game := a.SavedRecord(), a.library.InPlay()
	report, err := review.Run(t.Context(), game, func(int) {})
	require.NoError(t, err)
	report, err = a.tutor.ForItsPlayer(t.Context(), game, report)
	require.NoError(t, err)
	gamble, isFound := report.LastGamble()
	require.True(t, isFound)
	last := gamble.Move
	best := report.Moves[last].Best

	a.Resize(fyne.NewSize(1200, 800))
	assert.True(t, a.Says("No one move lost") && a.Says(commentary.OnGame(a.kit.Words, report)))
	assert.True(t, a.Says("Your chance of ") && a.Says("Arrows: a good player's chance of 2048"), a.Said())
	assert.True(t, a.Says(commentary.DirectionName(a.kit.Words, best)+": Best"))
	a.AssertFits()

	a.Tap("Play from here")
	a.Settle()
	assert.Equal(t, game.At(last).String(), a.Drawn())
	assert.Len(t, a.openTable(), 1, "it is no record before a move")
	a.Keys(fyne.KeyEscape, uitest.Arrows[best])
	a.FinishJobs()
	table := a.openTable()
	require.Len(t, table, 2)
	for _, entry := range table {
		if entry.ID == original.ID {
			assert.Equal(t, original.Cursor, entry.Moves)
			assert.InDelta(t, report.Accuracy, *entry.Accuracy, 1e-9)
		} else {
			assert.True(t, entry.Origin == play.Branch && entry.Assisted)
		}
	}
}

func TestAReviewByAnEarlierMethodIsRedoneWhenItsGameIsOpened(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 4, 1))
	a.Lose()
	record := a.SavedRecord()
	old := fmt.Sprintf(`{"accuracy":16,"moves":%d,"score":%d}`, record.Cursor, record.Score)
	a.Write("reviews/"+string(record.ID)+".json", old)
	before := a.openTable()[0]
	assert.Nil(t, before.Accuracy)
	assert.Equal(t, new(16.0), before.OtherAccuracy)
	assert.False(t, a.Says("accuracy"))

	a.Keys(fyne.KeyDown, fyne.KeyReturn)
	a.FinishJobs()
	after := a.openTable()[0]
	assert.NotNil(t, after.Accuracy)
	assert.Nil(t, after.OtherAccuracy)
}

func TestExploringLeavesTheReviewAndTheRecordsAsTheyWere(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 4, 1))
	a.loseAndReview()
	review, record := a.Picture(), a.SavedRecord()
	a.Tap("Explore")
	a.Keys(uitest.Arrows...)
	a.Keys(fyne.KeyEscape)
	assert.Equal(t, review, a.Picture())
	assert.Equal(t, record, a.SavedRecord())
	assert.Len(t, a.openTable(), 1)
}

func TestTheChancesOfTheGameInPlayAreAHintAndExploreCanBeginAnother(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 4, 1))
	a.Keys(fyne.KeyDown, fyne.KeyE, fyne.KeyLeft, fyne.KeyUp, fyne.KeyEscape)
	assert.Equal(t, 1, a.Moves())
	assert.Zero(t, a.SavedRecord().Hints)
	a.Keys(fyne.KeyE, fyne.KeyReturn, fyne.KeyEscape, fyne.KeyE, fyne.KeyEscape)
	assert.Equal(t, 1, a.SavedRecord().Hints)

	a.Press(input.Menu)
	a.Tap("Explore")
	a.Tap("Edit")
	a.Tap("Clear")
	a.Tap("5×5")
	a.Tap("1024")
	a.Tap("Start a game from here")
	assert.Equal(t, "1024,0,0,0,0/0,0,0,0,0/0,0,0,0,0/0,0,0,0,0/0,0,0,0,0", a.Latest().State.String())
	assert.Equal(t, play.Typed, a.SavedRecord().Origin)
	assert.True(t, a.ShowsGame())
}

func TestAReplayThatIsPastedInExploreOpens(t *testing.T) {
	a := start(t, "", nil)
	a.Keys(fyne.KeyE)
	a.pasteText(verseReplay(t, 77, 20))
	a.FinishJobs()
	assert.False(t, a.ShowsNotice())
	assert.True(t, a.Says("I played this game"), a.Said())
}

func TestAPositionIsNamedKeptDrilledAndDeleted(t *testing.T) {
	const board, name = crowdedSnake, `My {{.Tile}} "snake"`
	a := start(t, "", playtest.Typed(t, board))
	a.Keys(fyne.KeyE, fyne.KeyO)
	test.Type(a.Canvas.Focused(), name)
	a.Keys(fyne.KeyReturn)
	a.reopen()
	assert.Zero(t, a.SavedRecord().Hints)

	a.Press(input.Learn)
	a.Tap("Drills")
	a.FinishJobs()
	a.Tap(name)
	a.FinishJobs()
	assert.True(t, a.Says("Your position to 32768"), a.Said())
	assert.Equal(t, 1, a.SavedRecord().Hints, "it is the position in play")

	a.Begin(playtest.Dealt(t, 4, 1))
	a.Keys(fyne.KeyE, fyne.KeyO)
	a.Tap("Delete")
	assert.Empty(t, a.store.Progress().Positions())
	a.Tap("Undo")
	a.Tap(name)
	assert.Equal(t, playtest.Board(t, board), a.window.Top().(*explore.Screen).Position())
	assert.Len(t, a.store.Progress().Positions(), 1)
}

func TestAMatch3GameIsSteppedPlayedAndScrubbed(t *testing.T) {
	a := start(t, "animation: {enabled: false}", playtest.Level(t, gametest.TwoMatches, 1))
	a.PlayOut()
	a.openTable()
	a.Keys(fyne.KeyDown, fyne.KeyReturn, fyne.KeyLeft)
	assert.Contains(t, a.Said(), "Move 1 of 2")
	uitest.First[*charts.Scrubber](a.View).Tapped(&fyne.PointEvent{})
	assert.Contains(t, a.Said(), "Move 0 of 2")
	a.Tap("Play")
	a.PlayUntil("the end", func() bool { return a.Says("Move 2 of 2") })
	assert.Contains(t, a.Said(), "Play")
	a.Keys(fyne.KeyEscape)
	assert.Contains(t, a.Said(), "Games, chosen")
}

func TestDeletingAGameAsksFirstAndTheBestFollows(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 4, 1))
	a.Keys(fyne.KeyDown)
	a.Press(input.NewGame)
	a.Lose()
	a.Press(input.NewGame)
	a.openTable()
	a.Keys(fyne.KeyDown, fyne.KeyReturn, fyne.KeyDelete)
	a.Settle()
	a.Keys(fyne.KeyReturn)
	require.Greater(t, a.Latest().Best, int64(4), "Enter keeps it")
	a.Keys(fyne.KeyDelete, fyne.KeyDelete)

	a.reopen()
	assert.Contains(t, a.Said(), "BEST 4")
	a.Press(input.Undo)
	assert.Len(t, a.openTable(), 1)
	assert.False(t, a.ShowsNotice(), "undo stops at the gap without a notice")

	a.Keys(fyne.KeyEscape)
	a.Keys(uitest.Arrows...)
	a.Press(input.Menu)
	a.Tap("This game")
	a.Keys(fyne.KeyDelete, fyne.KeyDelete, fyne.KeyEscape)
	require.Zero(t, a.Moves())
	a.Keys(uitest.Arrows...)
	assert.Positive(t, a.Moves(), "deleting the game in play begins another")
}

func TestPlayOnOpensThePositionOnShowWhateverWasUndoneSince(t *testing.T) {
	for _, goesAnotherWay := range []bool{false, true} {
		a := start(t, "", playtest.PlayOn(t, playtest.Dealt(t, 4, 1), 60))
		end, id := a.Latest().State.String(), a.SavedRecord().ID
		for range 40 {
			a.Press(input.Undo)
		}
		if goesAnotherWay {
			a.Keys(uitest.Arrows[playtest.Legal(a.Latest().State)[1].Dir])
		}
		a.Press(input.NewGame)
		a.library.Read(id, a.openReplay)
		a.FinishJobs()
		a.Press(input.End)
		a.Tap("Play on")
		assert.Equal(t, end, a.Latest().State.String())
		assert.Equal(t, goesAnotherWay, a.SavedRecord().ID != id, "a kept line goes on as a new game")
	}
}

func TestAReviewOfPartOfAGameLeavesItsSavedReviewAlone(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 4, 1))
	a.loseAndReview()
	a.FinishJobs()
	a.Keys(fyne.KeyEscape, fyne.KeyEscape)
	a.Press(input.Undo)
	a.openReplay(a.library.InPlay())
	a.AwaitText("Accuracy ")
	a.FinishJobs()
	assert.NotNil(t, a.openTable()[0].Accuracy)
}

func TestNothingPlaysOnBehindTheQuestionToDelete(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 4, 1))
	a.Keys(uitest.Arrows...)
	a.openReplay(a.library.InPlay())
	a.FinishJobs()
	a.Keys(fyne.KeyDelete)
	a.Tap("Play")
	assert.False(t, a.Says("Pause"))
}

func TestOnlyAGameThatIsOverHasAnEnd(t *testing.T) {
	a := start(t, "", playtest.Typed(t, "2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0"))
	a.Keys(fyne.KeyLeft)
	a.openReplay(a.library.InPlay())
	a.AwaitText("So far · 4 points")
	a.Keys(fyne.KeyEscape)

	a.Begin(playtest.Dealt(t, 4, 1))
	a.loseAndReview()
	a.Keys(fyne.KeyEnd)
	assert.True(t, a.Says("The end · "), a.Said())
}
