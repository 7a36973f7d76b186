package ui

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/exchange"
	"tilewise/internal/playtest"
	"tilewise/internal/records"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/logic/review"
	"tilewise/ui/internal/input"
)

// lose circles the arrows until the game is over.
func (d *desk) lose() {
	for !d.game.latest().Over {
		d.key(fyne.KeyUp, fyne.KeyRight, fyne.KeyDown, fyne.KeyLeft)
	}
	d.settle()
}

func (d *desk) openTable() *recordsScreen {
	d.openRecords()
	s, _ := d.sheet.(*recordsScreen)
	d.await("the table", func() bool { return s.loaded })
	return s
}

func (d *desk) replay() *replayScreen {
	s, ok := d.sheet.(*replayScreen)
	require.True(d.t, ok, "%T is on show", d.sheet)
	return s
}

func (d *desk) reviewed() *replayScreen {
	d.lose()
	d.tap("Review")
	d.await("the review", func() bool { return d.says("Accuracy ") })
	return d.replay()
}

func TestAReviewLeadsFromGameOverToAMistakeAndToAnotherTry(t *testing.T) {
	d := sitDown(t, "", playtest.Dealt(t, 4, 1))
	s := d.reviewed()
	original := d.record()
	d.tap("Previous mistake")
	verdict := s.verdict()
	require.GreaterOrEqual(t, verdict.Grade(), review.Mistake)
	assert.True(t, d.says(directionName(d.kit.Words, verdict.Best)+" was best."))
	assert.True(t, d.says(directionName(d.kit.Words, verdict.Best)+": Best"))
	assertFits(t, d)

	d.tap("Try again from here")
	d.settle()
	assert.Equal(t, s.game.At(s.at).String(), d.drawn())
	d.key(arrows[verdict.Best])
	table := d.openTable().table
	require.Len(t, table, 2)
	for _, entry := range table {
		if entry.ID == original.ID {
			assert.Equal(t, original.Cursor, entry.Moves)
			assert.InDelta(t, s.report.Accuracy, *entry.Accuracy, 1e-9)
		} else {
			assert.True(t, entry.Origin == play.Branch && entry.Assisted)
		}
	}
}

func TestPracticeHidesTheAnswerAndAcceptsAGoodOne(t *testing.T) {
	d := sitDown(t, "", playtest.Dealt(t, 4, 1))
	s := d.reviewed()
	d.tap("Practise")
	d.key(fyne.KeyEscape)
	assert.True(t, d.says("Accuracy "))
	d.tap("Practise")
	require.Contains(t, d.said(), "Find a better move")
	d.key(arrows[s.verdict().Played])
	assert.False(t, d.says(": Best") || d.says("Well found!"))
	d.key(arrows[s.verdict().Best])
	assert.True(t, d.says(": Best") && d.says("Well found!"))
	d.tap("Next position")
	d.tap("Show the answer")
	assert.True(t, d.says("Practice 2 of") && d.says(" is best."))
	d.tap("Next mistake")
	assert.True(t, d.says("Practice 2 of"), "the replay's buttons wait")
	for !s.practice.isLast() {
		d.tap("Next position")
		d.key(arrows[s.verdict().Best])
	}
	d.tap("Finish")
	assert.True(t, d.says("You found 8 of 10 at the first try") && d.says("Accuracy "))
}

func TestCopyingMovesNothingOnTheScreen(t *testing.T) {
	d := sitDown(t, "", nil)
	before := d.find(d.game.board).end()
	d.ask(input.Copy)
	assert.True(t, d.says("Copied "))
	assert.Equal(t, before, d.find(d.game.board).end())
}

func TestACancelledReviewShowsNothing(t *testing.T) {
	d := sitDown(t, "", playtest.Dealt(t, 4, 1))
	d.lose()
	d.tap("Review")
	require.Contains(t, d.said(), "Reviewing 0%")
	d.tap("Cancel")
	for len(d.queued) > 0 {
		(<-d.queued)()
	}
	assert.Subset(t, d.said(), []string{"Replay", "Review"})
}

func TestAMatch3GameIsSteppedPlayedAndScrubbed(t *testing.T) {
	d := sitDown(t, "animation: {enabled: false}", playtest.Level(t, twoMatches, 1))
	d.playOut()
	d.openTable()
	d.key(fyne.KeyDown, fyne.KeyReturn, fyne.KeyLeft)
	assert.Contains(t, d.said(), "Move 1 of 2")
	d.replay().chart.Tapped(&fyne.PointEvent{})
	assert.Contains(t, d.said(), "Move 0 of 2")
	d.tap("Play")
	d.await("the end", func() bool { return d.says("Move 2 of 2") })
	assert.Contains(t, d.said(), "Play")
	d.key(fyne.KeyEscape)
	assert.IsType(t, &recordsScreen{}, d.sheet)
}

func TestDeletingAGameAsksFirstAndTheBestFollows(t *testing.T) {
	d := sitDown(t, "", playtest.Dealt(t, 4, 1))
	d.key(fyne.KeyDown)
	d.ask(input.NewGame)
	d.lose()
	d.ask(input.NewGame)
	d.openTable()
	d.key(fyne.KeyDown, fyne.KeyReturn, fyne.KeyDelete)
	d.settle()
	d.key(fyne.KeyReturn)
	require.Greater(t, d.game.latest().Best, int64(4), "Enter keeps it")
	d.key(fyne.KeyDelete, fyne.KeyDelete)

	d.reopen()
	assert.Contains(t, d.said(), "BEST 4")
	d.ask(input.Undo)
	assert.Empty(t, d.queued, "undo stops at the gap without a notice")
	assert.Len(t, d.openTable().table, 1)

	d.ask(input.Menu)
	d.tap("This game")
	d.key(fyne.KeyDelete, fyne.KeyDelete)
	d.key(arrows...)
	assert.Positive(t, d.moves(), "deleting the game in play begins another")
}

func (d *desk) pasteText(text string) {
	d.app.Clipboard().SetContent(text)
	screen, mentions, notice := d.game, d.mentions, d.notices.Text()
	d.ask(input.Paste)
	d.await("an answer", func() bool { return d.game != screen || d.mentions != mentions || d.notices.Text() != notice })
	d.settle()
}

func TestAPositionACodeAndASaveArePasted(t *testing.T) {
	d := sitDown(t, "", playtest.Dealt(t, 4, 77))
	dealt := d.drawn()
	d.ask(input.Copy)
	assert.Equal(t, dealt, d.app.Clipboard().Content())
	d.ask(input.Menu)
	d.tap("Copy its code")
	code := d.app.Clipboard().Content()

	d.pasteText("5 5\n2 0 0 0 0\n" + strings.Repeat("0 0 0 0 0\n", 4) + "1234\n")
	assert.Contains(t, d.said(), "SCORE 1,234")
	assert.Contains(t, d.settingsFile(), "size: 5")
	d.pasteText(strings.ToLower(code))
	assert.Equal(t, dealt, d.drawn())

	d.pasteText("3 3\n2 0 0\n0 0 0\n0 0 0\n4")
	assert.True(t, d.says("Nothing was changed, because its board is 3×3"))
	assert.Equal(t, dealt, d.drawn())
}

func TestAFriendsGameStandsInTheTableAsTextAndSetsNoBest(t *testing.T) {
	theirs := playtest.Dealt(t, 4, 1)
	_, err := theirs.Play(grid.Move{Dir: grid.Down})
	require.NoError(t, err)
	sent, err := exchange.Export(theirs, "**Zoë**\x1b[2J")
	require.NoError(t, err)

	d := sitDown(t, "", nil)
	d.pasteText(string(sent))
	d.await("the table", func() bool { return d.says(`**Zoë**\x1b[2J · friend`) })
	d.pasteText(string(sent))
	assert.True(t, d.says("in your records already"))
	assert.Len(t, d.openTable().table, 1)
	d.reopen()
	assert.Contains(t, d.said(), "BEST 0")
}

func TestTheDailyGameIsResumedAndCountsTowardTheStreak(t *testing.T) {
	d := sitDown(t, "board: {size: 6}", nil)
	d.ask(input.Menu)
	d.tap("Daily game")
	d.settle()
	assert.Equal(t, records.Daily(time.Now(), "").State().String(), d.drawn())
	d.key(arrows...)
	played := d.moves()
	d.ask(input.Menu)
	d.await("the streak", func() bool { return d.says("1 day in a row") })
	d.tap("Daily game")
	assert.Equal(t, played, d.moves())
}

func TestALongTableMakesOnlyTheRowsInView(t *testing.T) {
	d := sitDown(t, "", nil)
	s := d.openTable()
	for i := range 10_000 {
		s.all = append(s.all, records.Entry{Game: play.Match3, Level: "1", Score: int64(10_000 - i)})
	}
	s.tab = match3Tab
	s.fill()
	for range 40 {
		d.key(fyne.KeyPageDown)
	}
	assert.True(t, d.says(d.kit.Words.Number(int64(10_000-s.chosen))+", 1,"))
	assert.Less(t, len(d.visible()), 200)
}
