package ui

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/learn/lesson"
	"tilewise/internal/learn/puzzle"
	"tilewise/internal/testkit/faulty"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/logic/solver"
	"tilewise/logic/twenty48"
	"tilewise/ui/internal/platform/input"
)

// loseWithPuzzles has large tiles at stake, so that circling is soon faulted.
func (a *testApp) loseWithPuzzles() {
	a.begin(playtest.Typed(a.TB, "1024,256,128,64/0,0,0,0/0,0,0,0/0,0,0,0"))
	a.lose()
}

func onePuzzle() puzzle.Set {
	first := lesson.All()[0].Positions[0]
	return puzzle.Set{Puzzles: []puzzle.Puzzle{first.Puzzle}, FourChance: lesson.FourChance}
}

// giveUpUntil has each answer shown, and goes on.
func (a *testApp) giveUpUntil(text string) {
	for asked := 0; !a.Says(text); asked++ {
		require.Less(a.TB, asked, 20, a.Said())
		a.key(fyne.KeyT, fyne.KeyReturn)
	}
}

func (a *testApp) reviewCount() int {
	names, _ := filepath.Glob(filepath.Join(a.dir, "reviews", "*"))
	return len(names)
}

func TestLearnWorksWithNoGamesByKeysAlone(t *testing.T) {
	a := start(t, "", nil)
	a.key(fyne.KeyI)
	a.finishJobs()
	assert.Subset(t, a.Said(), []string{
		"No puzzles for now, The mistakes in your games become puzzles",
		"Your progress, Finish a game without Auto to see it",
		"Choose a corner, Next for you · 0 of 6",
	})
	a.key(fyne.KeyReturn, fyne.KeyReturn, arrows[lesson.All()[0].Positions[0].Answer], fyne.KeyEscape)
	a.awaitText("Choose a corner, Next for you · 1 of 6")
	a.key(fyne.KeyDown, fyne.KeyRight, fyne.KeyReturn)
	a.awaitText("Play a game to its end")

	a.reopen()
	a.tap("Learn")
	a.awaitText("Choose a corner, Next for you · 1 of 6")
}

func TestAGameIsReviewedWhenItEndsAndNeverAtTheStart(t *testing.T) {
	a := newFolder(t)
	playtest.Fill(t, a.dir, 3)
	a.open(nil)
	a.ringTimers()
	a.finishJobs()
	assert.Zero(t, a.reviewCount())

	a.loseWithPuzzles()
	a.ringTimers()
	a.finishJobs()
	assert.Equal(t, 1, a.reviewCount())

	a.tap("Learn")
	a.finishJobs()
	assert.Equal(t, 4, a.reviewCount())
	assert.True(t, a.Says("of your last 3 games"), a.Said())
}

func TestAMissedPuzzleIsNotDueAgainUntilTomorrow(t *testing.T) {
	a := start(t, "", nil)
	a.loseWithPuzzles()
	a.tap("Learn")
	a.awaitText(" due, From your own games")
	a.key(fyne.KeyReturn)
	a.giveUpUntil("What you missed comes back tomorrow")
	a.key(fyne.KeyReturn)
	a.awaitText("No puzzles for now, The next comes back tomorrow")
}

func TestACostlyReasonInTheStatisticsLeadsToItsLesson(t *testing.T) {
	a := newFolder(t)
	playtest.Fill(t, a.dir, 3)
	a.open(nil)
	a.press(input.Learn)
	a.finishJobs()
	remedy := lesson.For(a.openTable().Stats().Costs[0].Reason)
	a.press(input.Hint)
	a.press(input.Next)
	a.key(fyne.KeyReturn)
	assert.Subset(t, a.Said(), []string{a.kit.Words.Text(remedy.Title), "The idea"})
}

func TestQuittingAsksWhileAnswersAreUnsavedAndTheyCanBeBroughtBack(t *testing.T) {
	a := start(t, "", nil)
	a.fillDisk()
	a.key(fyne.KeyI, fyne.KeyReturn, fyne.KeyReturn, arrows[lesson.All()[0].Positions[0].Answer])
	a.press(input.Quit)
	require.True(t, a.Says("Your latest answers in Learn could not be written"), a.Said())
	elsewhere := a.saveElsewhere()
	a.quit()

	a.files.Follow(faulty.Plan{})
	require.NoError(t, os.CopyFS(filepath.Join(a.dir, "progress"), os.DirFS(elsewhere)))
	a.open(nil)
	a.tap("Learn")
	a.awaitText("1 of 6")
}

func TestTheEndingNamesTheTopTile(t *testing.T) {
	a := start(t, "", playtest.Typed(t, "16384,4,8,16/4,8,16,32/8,16,32,64/0,32,64,128"))
	a.key(fyne.KeyLeft)
	a.settle()
	assert.Contains(t, a.Said(), "You made 16384!")
	assert.False(t, a.Says("Your first"), "a set position is no real game")
}

func TestTheFirstOfATileIsMarkedOnce(t *testing.T) {
	a, champion := start(t, "", nil), solver.New(solver.Fast)
	for seed, isFirst := range []bool{true, false} {
		game := playtest.Dealt(t, 4, uint64(seed))
		var last grid.Move
		for twenty48.TopTile(game.State().Board()) < 2048 {
			last, _ = champion.Move(game.State())
			_, err := game.Play(last)
			require.NoError(t, err)
		}
		a.begin(game.Along(game.Record().Moves[:game.Record().Cursor-1]))
		a.key(arrows[last.Dir])
		a.finishJobs()
		assert.Equal(t, isFirst, a.Says("Your first 2048!"))
		a.reopen()
	}
	table := a.openTable()
	require.Len(t, table, 2)
	assert.NotEqual(t, table[0].IsFirst, table[1].IsFirst)
	assert.True(t, a.Says("first 2048"))
}

func TestTheRecordsAreSortedAndFiltered(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 4, 1))
	a.lose()
	a.begin(playtest.Dealt(t, 4, 2))
	a.key(arrows...)
	unfinished := a.savedRecord()
	a.begin(playtest.Level(t, twoMatches, 1))
	a.showRecords(unfinished.Rules)
	a.finishJobs()
	a.tap("Sort: score")
	require.True(t, a.Says(" 4 moves"))
	a.key(fyne.KeyF)
	assert.False(t, a.Says(" 4 moves"), "only the counted game is left")
	a.key(fyne.KeyF)
	assert.True(t, a.Says("No game here is of that kind."))
	for !a.Says("Show: all") {
		assertWorded(t, a)
		a.key(fyne.KeyF)
	}
	a.key(fyne.KeyDown, fyne.KeyReturn)
	a.finishJobs()

	a.tap("Play on")
	a.key(fyne.KeyLeft, fyne.KeyUp)
	resumed := a.savedRecord()
	assert.Equal(t, unfinished.ID, resumed.ID, "the latest game was first, and goes on as itself")
	assert.Equal(t, play.Fresh, resumed.Origin)
	assert.Zero(t, resumed.Undos)
}
