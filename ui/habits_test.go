package ui

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/learn/verdict"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/habit"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/screens/explore"
	"tilewise/ui/internal/screens/replay"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/uitest/gametest"
	"tilewise/ui/internal/widgets/advice"
)

func TestTheEndingNamesAHabitWhoseVerdictLeadsToACoachedGame(t *testing.T) {
	gametest.SkipUnderRace(t)
	a := start(t, "", playtest.Dealt(t, 4, 1))
	a.Lose()
	buttonAt := a.Control("New game").At
	a.PlayUntil("the verdict", func() bool { return a.Says("Next habit: Line up your merges") })
	assert.Equal(t, buttonAt, a.Control("New game").At)

	a.Tap("Ask the coach")
	a.FinishJobs()
	for _, part := range []string{"You made 256", "You: ", "Better: ", "times in 10", "expect about", "Your chance"} {
		assert.True(t, a.Says(part), "%s: %s", part, a.Said())
	}
	a.Tap("Play with the coach")
	a.FinishJobs()
	require.True(t, a.ShowsGame())
	assert.Zero(t, a.Moves())

	a.reopen()
	plan, _ := verdict.PlanIn(a.tutor.Progress())
	assert.Equal(t, habit.SetOf(habit.Merge), plan.Focus)
	assert.True(t, a.Says("Line up your merges · 0 moves in a row"), a.Said())
}

func TestAGameWithNoVerdictOpensOnItsMoves(t *testing.T) {
	a := start(t, "", playtest.Typed(t, gametest.AboutToLose))
	a.Lose()
	assert.False(t, a.Says("The coach is looking"))
	a.Tap("Ask the coach")
	assert.IsType(t, &replay.Screen{}, a.window.Top())
}

func TestATapOnTheBetterArrowTriesItAndSavesNothing(t *testing.T) {
	a := start(t, "", playtest.Typed(t, gametest.UpLosesTheCorner))
	a.Keys(fyne.KeyUp)
	a.openReplay(a.library.InPlay())
	a.FinishJobs()
	a.Press(input.Home)
	badges := a.Find(uitest.First[*advice.Badges](a.View))
	a.TapAt(fyne.NewPos(badges.End().X-8, badges.Centre().Y))

	require.IsType(t, &explore.Screen{}, a.window.Top())
	tried := a.window.Top().(*explore.Screen).Position()
	assert.Equal(t, grid.Piece(2), tried.At(grid.Cell{Row: 1, Col: 3}), "the 4 has gone right")
	assert.Len(t, a.openTable(), 1)
}

func TestTheStatisticsChartEachHabitOverUnaidedGamesAlone(t *testing.T) {
	gametest.SkipUnderRace(t)
	a := start(t, "", nil)
	for seed, isHelped := range []bool{false, true, false, false} {
		a.Begin(playtest.Dealt(t, 4, uint64(seed)))
		if isHelped {
			a.Keys(fyne.KeyT)
			a.FinishJobs()
		}
		a.loseAndReview()
		a.FinishJobs()
		a.Keys(fyne.KeyEscape, fyne.KeyEscape)
	}
	assert.Len(t, a.openTable().Stats().Habits[habit.Merge], 3)
	a.Keys(fyne.KeyT)
	assert.True(t, a.Says("Habits over time") && a.Says("Line up your merges"), a.Said())
}

func TestAGameCanBeLeftBeforeItsVerdictIsBegun(t *testing.T) {
	gametest.SkipUnderRace(t)
	a := start(t, "", playtest.Dealt(t, 4, 1))
	a.Lose()
	a.Press(input.OtherGame)
	a.RingTimers()
	a.FinishJobs()
	a.Press(input.OtherGame)
	a.Settle()
	a.PlayUntil("the verdict", func() bool { return a.Says("Next habit: ") })
}

func TestAutoFromTheMenuShowsTheGameThatItPlays(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 4, 1))
	a.Press(input.Records, input.Menu)
	a.Tap("Auto, Watch the solver play this game")
	assert.True(t, a.ShowsGame())
	assert.Contains(t, a.Said(), "Stop")
	a.Tap("Stop")
}
