package ui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/learn/drill"
	"tilewise/internal/learn/lesson"
	"tilewise/internal/learn/puzzle"
	"tilewise/internal/testkit/faulty"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/logic/solver"
	"tilewise/logic/twenty48"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/uitest/gametest"
)

// loseWithPuzzles has large tiles at stake, so that circling is soon faulted.
func (a *testApp) loseWithPuzzles() {
	a.Begin(playtest.Typed(a.TB, "1024,256,128,64/0,0,0,0/0,0,0,0/0,0,0,0"))
	a.Lose()
}

func onePuzzle() puzzle.Set {
	first := lesson.Named("lock").Positions[0]
	return puzzle.Set{Puzzles: []puzzle.Puzzle{first.Puzzle}, FourChance: lesson.FourChance}
}

// giveUpUntil has each answer shown, and goes on.
func (a *testApp) giveUpUntil(text string) {
	for asked := 0; !a.Says(text); asked++ {
		require.Less(a.TB, asked, 20, a.Said())
		a.Keys(fyne.KeyT, fyne.KeyReturn)
	}
}

func (a *testApp) tapSaying(part string) {
	said := a.Said()
	a.Tap(said[slices.IndexFunc(said, func(label string) bool { return strings.Contains(label, part) })])
}

func (a *testApp) reviewCount() int {
	names, _ := filepath.Glob(filepath.Join(a.Dir, "reviews", "*"))
	return len(names)
}

// answerOnce takes the first lesson from Learn, skips its demo, and finds its first answer.
func (a *testApp) answerOnce() {
	a.Keys(fyne.KeyReturn, fyne.KeyT, uitest.Arrows[lesson.All()[0].Positions[0].Answer])
}

func TestLearnWorksWithNoGamesByKeysAlone(t *testing.T) {
	a := start(t, "", nil)
	a.Keys(fyne.KeyI)
	a.FinishJobs()
	assert.Subset(t, a.Said(), []string{
		"Five puzzles",
		"Choose a corner, A first lesson, before the habits",
		"Your way to 2048",
		"Line up your merges, Your next habit",
	})
	a.answerOnce()
	a.Keys(fyne.KeyEscape)
	a.AwaitText("Choose a corner, Next for you · 1 of 7")
	a.Keys(fyne.KeyDown, fyne.KeyReturn)
	a.AwaitText("Today's puzzles")

	a.reopen()
	a.Keys(fyne.KeyI)
	a.FinishJobs()
	a.Tap("Lessons")
	a.AwaitText("Choose a corner, Next for you · 1 of 7")
	assert.True(t, a.Says("The last eight cells, 0 of 9"))
}

func TestAGameIsReviewedWhenItEndsAndNeverAtTheStart(t *testing.T) {
	a := newFolder(t)
	playtest.Fill(t, a.Dir, 3)
	a.open(nil)
	a.RingTimers()
	a.FinishJobs()
	assert.Zero(t, a.reviewCount())

	a.loseWithPuzzles()
	a.RingTimers()
	a.FinishJobs()
	assert.Equal(t, 1, a.reviewCount())

	a.Press(input.Learn)
	a.FinishJobs()
	assert.Equal(t, 4, a.reviewCount())
	assert.True(t, a.Says("Your next habit · You keep it "), a.Said())
}

func TestAMissedPuzzleIsNotDueAgainUntilTomorrow(t *testing.T) {
	a := start(t, "", nil)
	a.loseWithPuzzles()
	a.Press(input.Learn)
	a.AwaitText(" from your games, Your own mistakes")
	a.tapSaying(" from your games, Your own mistakes")
	a.giveUpUntil("What you missed comes back tomorrow")
	a.Keys(fyne.KeyReturn)
	a.FinishJobs()
	assert.False(t, a.Says(" from your games, Your own mistakes"))
	a.passDays(1)
	assert.True(t, a.Says(" from your games, Your own mistakes"), a.Said())
}

func TestAGameWithNoPuzzleOfItsOwnStillGivesSomethingToPractise(t *testing.T) {
	a := start(t, "", playtest.PlayOn(t, playtest.Dealt(t, 4, 1), 10))
	a.openReplay(a.library.InPlay())
	a.FinishJobs()
	a.Tap("Practise")
	a.AwaitText("Your rating is 1,100")
}

func TestTodaysPuzzlesAreCountedOnTheGamesScreenAndKeepTheStreakOverMidnight(t *testing.T) {
	a := start(t, "", nil)
	a.FinishJobs()
	require.True(t, a.Says("5 puzzles are due"), a.Said())
	a.Press(input.Learn)
	a.Tap("Solve")
	a.giveUpUntil("Position 3 of 5")
	a.Keys(fyne.KeyEscape)
	a.FinishJobs()
	assert.Subset(t, a.Said(), []string{"TODAY · 1 DAY IN A ROW", "0 right, 2 wrong, 3 to go", "Go on"})

	a.passDays(1)
	assert.Subset(t, a.Said(), []string{"TODAY · 1 DAY IN A ROW", "0 right, 0 wrong, 5 to go", "Solve"})
	a.passDays(1)
	assert.Contains(t, a.Said(), "THE SAME FOR EVERYONE TODAY", "nothing is said of a streak that has ended")

	a.reopen()
	a.FinishJobs()
	assert.True(t, a.Says("3 puzzles are due"), a.Said())
}

func TestTheDailyLevelIsBesideTodaysPuzzlesAndKeepsTheSameStreak(t *testing.T) {
	a := start(t, "", nil)
	a.Press(input.Learn)
	a.Tap("Daily Match-3")
	a.FinishJobs()
	a.PlayOut()
	a.Press(input.Learn)
	a.FinishJobs()
	assert.Subset(t, a.Said(), []string{"TODAY · 1 DAY IN A ROW", "Daily Match-3 · played", "Daily 2048"})
}

func TestALinkOpensItsDatesPuzzlesOrSaysWhyNot(t *testing.T) {
	a := start(t, "", nil)
	a.pasteText("Tilewise · Puzzles · ✅❌✅✅✅ · 4 of 5 right http://localhost:2048/#puzzles=20200301\r\n")
	a.AwaitText("Puzzles of 1 Mar 2020")
	a.followPuzzlesLink("tomorrow")
	assert.True(t, a.Says("This link has no date"))
}

func TestAQuickKeyInLearnWaitsForTheGamesThatDecideWhatIsNext(t *testing.T) {
	game, champion := playtest.Dealt(t, 4, 1), solver.New(solver.Fast)
	for twenty48.TopTile(game.State().Board()) < 512 {
		move, _ := champion.Move(game.State())
		_, err := game.Play(move)
		require.NoError(t, err)
	}
	a := start(t, "", game)
	a.Lose()
	a.reopen()
	a.Keys(fyne.KeyI, fyne.KeyReturn)
	a.FinishJobs()
	assert.False(t, a.Says("Your way to"), "Learn has been left")
	assert.NotContains(t, a.Said(), "Choose a corner")
}

func TestAGameAloneFollowsOneWithTheCoach(t *testing.T) {
	a := start(t, "coach: {live: true}", playtest.Dealt(t, 4, 1))
	a.Keys(uitest.Arrows...)
	require.Positive(t, a.library.InPlay().Record().Hints)
	a.playToLearn(false)
	a.FinishJobs()
	a.Keys(uitest.Arrows...)
	assert.Zero(t, a.library.InPlay().Record().Hints)
}

func TestACostlyReasonInTheStatisticsLeadsToItsLesson(t *testing.T) {
	a := newFolder(t)
	playtest.Fill(t, a.Dir, 3)
	a.open(nil)
	a.Press(input.Learn)
	a.FinishJobs()
	remedy := lesson.For(a.openTable().Stats().Costs[0].Reason)
	a.Press(input.Hint)
	a.Press(input.Next)
	a.Keys(fyne.KeyReturn)
	assert.Subset(t, a.Said(), []string{a.kit.Words.Text(remedy.Title), "Follow the arrow"})
}

func TestQuittingAsksWhileAnswersAreUnsavedAndTheyCanBeBroughtBack(t *testing.T) {
	a := start(t, "", nil)
	a.fillDisk()
	a.Keys(fyne.KeyI)
	a.answerOnce()
	a.Press(input.Quit)
	require.True(t, a.Says("Your latest answers in Learn could not be written"), a.Said())
	elsewhere := a.saveElsewhere()
	a.quit()

	a.files.Follow(faulty.Plan{})
	require.NoError(t, os.CopyFS(filepath.Join(a.Dir, "progress"), os.DirFS(elsewhere)))
	a.open(nil)
	a.Press(input.Learn)
	a.AwaitText("1 of 7")
}

func TestTheEndingNamesTheTopTile(t *testing.T) {
	a := start(t, "", playtest.Typed(t, "16384,4,8,16/4,8,16,32/8,16,32,64/0,32,64,128"))
	a.Keys(fyne.KeyLeft)
	a.Settle()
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
		a.Begin(game.Along(game.Record().Moves[:game.Record().Cursor-1]))
		a.Keys(uitest.Arrows[last.Dir])
		a.FinishJobs()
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
	a.Lose()
	a.Begin(playtest.Dealt(t, 4, 2))
	a.Keys(uitest.Arrows...)
	unfinished := a.SavedRecord()
	a.Begin(playtest.Level(t, gametest.TwoMatches, 1))
	a.showRecords(unfinished.Rules)
	a.FinishJobs()
	a.Tap("Sort: score")
	require.True(t, a.Says(" 4 moves"))
	a.Keys(fyne.KeyF)
	assert.False(t, a.Says(" 4 moves"), "only the counted game is left")
	a.Keys(fyne.KeyF)
	assert.True(t, a.Says("No game here is of that kind."))
	for !a.Says("Show: all") {
		assertWorded(t, a)
		a.Keys(fyne.KeyF)
	}
	a.Keys(fyne.KeyDown, fyne.KeyReturn)
	a.FinishJobs()

	a.Tap("Play on")
	a.Keys(fyne.KeyLeft, fyne.KeyUp)
	resumed := a.SavedRecord()
	assert.Equal(t, unfinished.ID, resumed.ID, "the latest game was first, and goes on as itself")
	assert.Equal(t, play.Fresh, resumed.Origin)
	assert.Zero(t, resumed.Undos)
}

func TestADrillIsSavedWhenThePlayerTurnsToAnotherApp(t *testing.T) {
	a := start(t, "", nil)
	a.drillPosition(playtest.Board(t, crowdedSnake))
	a.FinishJobs()
	a.Keys(fyne.KeyLeft)
	a.FinishJobs()
	a.leaveForeground()
	assert.True(t, drill.StandingsIn(a.store.Progress())[crowdedSnake].HasOpenTry())
}
