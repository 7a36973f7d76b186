package ui

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/learn/commentary"
	"tilewise/internal/records"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/play"
	"tilewise/logic/review"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/widgets/charts"
)

// lose circles the arrows until the game is over.
func (a *testApp) lose() {
	for !a.latest().Over {
		a.key(fyne.KeyUp, fyne.KeyRight, fyne.KeyDown, fyne.KeyLeft)
	}
	a.settle()
}

// openTable shows the records of the game in play, and returns them.
func (a *testApp) openTable() (table records.Table) {
	a.openRecords()
	a.library.Table(a.TB.Context(), func(all records.Table) { table = all })
	a.finishJobs()
	return table
}

func (a *testApp) loseAndReview() {
	a.lose()
	a.tap("Ask the coach")
	a.awaitText("Accuracy ")
}

func TestAReviewLeadsFromGameOverToTheTurningPointAndToAnotherTry(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 4, 1))
	a.loseAndReview()
	original, game := a.savedRecord(), a.library.InPlay()
	report, err := review.Run(t.Context(), game, func(int) {})
	require.NoError(t, err)
	turn, turned := report.TurningPoint()
	require.True(t, turned)
	last := turn.Move
	best := report.Moves[last].Best

	a.resize(fyne.NewSize(1200, 800))
	assert.True(t, a.Says("Turning point") && a.Says(commentary.OnGame(a.kit.Words, report)))
	assert.True(t, a.Says(commentary.DirectionName(a.kit.Words, best)+": Best"))
	assertFits(t, a)

	a.tap("Play from here")
	a.settle()
	assert.Equal(t, game.At(last).String(), a.drawn())
	a.key(arrows[best])
	a.finishJobs()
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
	a.lose()
	record := a.savedRecord()
	old := fmt.Sprintf(`{"accuracy":16,"moves":%d,"score":%d}`, record.Cursor, record.Score)
	a.write("reviews/"+string(record.ID)+".json", old)
	before := a.openTable()[0]
	assert.Nil(t, before.Accuracy)
	assert.Equal(t, new(16.0), before.OtherAccuracy)
	assert.False(t, a.Says("accuracy"))

	a.key(fyne.KeyDown, fyne.KeyReturn)
	a.finishJobs()
	after := a.openTable()[0]
	assert.NotNil(t, after.Accuracy)
	assert.Nil(t, after.OtherAccuracy)
}

func TestExploringLeavesTheReviewAndTheRecordsAsTheyWere(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 4, 1))
	a.loseAndReview()
	review, record := a.picture(), a.savedRecord()
	a.tap("Explore")
	a.key(arrows...)
	a.key(fyne.KeyEscape)
	assert.Equal(t, review, a.picture())
	assert.Equal(t, record, a.savedRecord())
	assert.Len(t, a.openTable(), 1)
}

func TestExploringTheGameInPlayIsAHintAndCanBeginAnother(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 4, 1))
	a.key(fyne.KeyDown, fyne.KeyE, fyne.KeyLeft, fyne.KeyUp, fyne.KeyEscape)
	assert.Equal(t, 1, a.moves())
	assert.Equal(t, 1, a.savedRecord().Hints)

	a.press(input.Menu)
	a.tap("Explore")
	a.tap("Edit")
	a.tap("Clear")
	a.tap("5×5")
	a.tap("1024")
	a.tap("Start a game from here")
	assert.Equal(t, "1024,0,0,0,0/0,0,0,0,0/0,0,0,0,0/0,0,0,0,0/0,0,0,0,0", a.latest().State.String())
	assert.Equal(t, play.Typed, a.savedRecord().Origin)
	assert.True(t, a.showsGame())
}

func TestAMatch3GameIsSteppedPlayedAndScrubbed(t *testing.T) {
	a := start(t, "animation: {enabled: false}", playtest.Level(t, twoMatches, 1))
	a.playOut()
	a.openTable()
	a.key(fyne.KeyDown, fyne.KeyReturn, fyne.KeyLeft)
	assert.Contains(t, a.Said(), "Move 1 of 2")
	uitest.First[*charts.Scrubber](a.View).Tapped(&fyne.PointEvent{})
	assert.Contains(t, a.Said(), "Move 0 of 2")
	a.tap("Play")
	a.playUntil("the end", func() bool { return a.Says("Move 2 of 2") })
	assert.Contains(t, a.Said(), "Play")
	a.key(fyne.KeyEscape)
	assert.Contains(t, a.Said(), "Games, chosen")
}

func TestDeletingAGameAsksFirstAndTheBestFollows(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 4, 1))
	a.key(fyne.KeyDown)
	a.press(input.NewGame)
	a.lose()
	a.press(input.NewGame)
	a.openTable()
	a.key(fyne.KeyDown, fyne.KeyReturn, fyne.KeyDelete)
	a.settle()
	a.key(fyne.KeyReturn)
	require.Greater(t, a.latest().Best, int64(4), "Enter keeps it")
	a.key(fyne.KeyDelete, fyne.KeyDelete)

	a.reopen()
	assert.Contains(t, a.Said(), "BEST 4")
	a.press(input.Undo)
	assert.Len(t, a.openTable(), 1)
	assert.False(t, a.showsNotice(), "undo stops at the gap without a notice")

	a.key(fyne.KeyEscape)
	a.key(arrows...)
	a.press(input.Menu)
	a.tap("This game")
	a.key(fyne.KeyDelete, fyne.KeyDelete, fyne.KeyEscape)
	require.Zero(t, a.moves())
	a.key(arrows...)
	assert.Positive(t, a.moves(), "deleting the game in play begins another")
}

func TestPlayOnOpensThePositionOnShowWhateverWasUndoneSince(t *testing.T) {
	for _, goesAnotherWay := range []bool{false, true} {
		a := start(t, "", playtest.PlayOn(t, playtest.Dealt(t, 4, 1), 60))
		end, id := a.latest().State.String(), a.savedRecord().ID
		for range 40 {
			a.press(input.Undo)
		}
		if goesAnotherWay {
			a.key(arrows[playtest.Legal(a.latest().State)[1].Dir])
		}
		a.press(input.NewGame)
		a.library.Read(id, a.openReplay)
		a.finishJobs()
		a.press(input.End)
		a.tap("Play on")
		assert.Equal(t, end, a.latest().State.String())
		assert.Equal(t, goesAnotherWay, a.savedRecord().ID != id, "a kept line goes on as a new game")
	}
}

func TestAReviewOfPartOfAGameLeavesItsSavedReviewAlone(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 4, 1))
	a.loseAndReview()
	a.finishJobs()
	a.key(fyne.KeyEscape)
	a.press(input.Undo)
	a.openReplay(a.library.InPlay())
	a.awaitText("Accuracy ")
	a.finishJobs()
	assert.NotNil(t, a.openTable()[0].Accuracy)
}

func TestNothingPlaysOnBehindTheQuestionToDelete(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 4, 1))
	a.key(arrows...)
	a.openReplay(a.library.InPlay())
	a.finishJobs()
	a.key(fyne.KeyDelete)
	a.tap("Play")
	assert.False(t, a.Says("Pause"))
}

func TestOnlyAGameThatIsOverHasAnEnd(t *testing.T) {
	a := start(t, "", playtest.Typed(t, "2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0"))
	a.key(fyne.KeyLeft)
	a.openReplay(a.library.InPlay())
	a.awaitText("So far · 4 points")
	a.key(fyne.KeyEscape)

	a.begin(playtest.Dealt(t, 4, 1))
	a.loseAndReview()
	a.key(fyne.KeyEnd)
	assert.True(t, a.Says("The end · "), a.Said())
}
