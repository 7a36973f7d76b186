package gamematch3

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/levels"
	"tilewise/internal/records"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/match3"
	"tilewise/logic/play"
	"tilewise/ui/internal/games/gamematch3/levelview"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/uitest/gametest"
)

func TestALossShowsTheGoalsThatAreLeftAsPictures(t *testing.T) {
	level := gametest.TwoMatches
	level.Moves, level.Score, level.Collect = 1, 10, [match3.MaxColours]int{4, 0, 50}
	a := start(t, "", playtest.Level(t, level, 1))
	a.Drag(topLeft)
	a.Settle()
	var left []string
	for _, part := range a.Find(a.Game().Overlay.View()).Tree() {
		if _, isGoals := part.CanvasObject.(*levelview.GoalRow); isGoals {
			left = append(left, part.Label())
		}
	}
	assert.Equal(t, []string{"1 red to collect, 50 blue to collect"}, left)
}

func TestGoingOnKeepsTheBoardSurvivesARestartAndEarnsNothing(t *testing.T) {
	a := start(t, "", nil)
	a.Write("levels/short.yaml", "rules: 2\ncolours: 4\nmoves: 1\ncollect: {red: 25}")
	for a.OpenLevel("short"); !a.Latest().Over || a.Latest().Won; a.PlayOut() {
		a.Game().NewGame()
	}
	lost, lostID := a.Latest(), a.Game().ID()
	a.Tap("Go on")
	a.Reopen()
	assert.Equal(t, lost.State.String(), a.Latest().State.String())
	assert.Equal(t, lost.Score, a.Latest().Score)
	assert.Subset(t, a.Said(), []string{"MOVES 10", "short · No stars"})

	for a.PlayOut(); !a.Latest().Won; a.PlayOut() {
		a.Keys(fyne.KeyT)
	}
	assert.Subset(t, a.Said(), []string{"Level cleared!", "With extra moves, so for no stars."})
	assert.Equal(t, lost.Best, a.Latest().Best)
	entry := records.Summarise(a.SavedRecord())
	assert.True(t, entry.Won && entry.Apart && entry.Stars == 0)
	assert.Regexp(t, `^\d0 extra moves$`, entry.Remarks(a.Kit.Words))
	kept, err := a.Store.Read(lostID)
	require.NoError(t, err)
	assert.True(t, kept.Record().Over && !kept.Record().Won, "the loss stands")

	a.Tap("Retry")
	assert.Contains(t, a.Said(), "MOVES 1")
}

func TestGoingOnWithADailyLevelIsNoTryAtIt(t *testing.T) {
	lost := levels.DailyGame(time.Date(2027, time.January, 4, 12, 0, 0, 0, time.UTC), "")
	for !lost.State().Over() {
		_, err := lost.Play(*firstSwap(match3.Lines, lost.State().Board()))
		require.NoError(t, err)
	}
	require.False(t, lost.State().Won())
	a := start(t, "", lost)
	a.Tap("Go on")
	assert.Zero(t, records.DailyDate(a.Latest().Setup))
	a.Tap("Retry")
	assert.Equal(t, lost.Record().Setup, a.Latest().Setup)
	assert.Equal(t, play.Branch, a.Latest().Origin)
}

func TestAWinThrowsConfettiAndBringsItsSceneToLife(t *testing.T) {
	gametest.SkipUnderRace(t)
	a := start(t, "", gametest.FirstLevel(t))
	a.PlayOut()
	assert.Contains(t, a.Said(), "Next: Sweets in the window · 1 more star")

	a.Begin(playtest.Level(t, levels.BuiltIn()[1].Level, 1))
	a.Picture()
	bare := scene(a)
	for !a.Latest().Over {
		a.Settle()
		best, _ := match3.BestMove(a.Latest().State)
		a.Drag(best)
	}
	a.FinishJobs()
	assert.True(t, a.Kit.Confetti().IsFlying())
	assert.Same(t, bare, scene(a), "it gives the win away no sooner than the board does")
	a.Picture()
	assert.Contains(t, a.Said(), "New here: Sweets in the window")
	assert.NotEqual(t, bare.Pix, scene(a).Pix)

	a.Reopen()
	assert.True(t, a.Says("Next: Lollipop trees") && a.Says("Next level"), a.Said())
	a.Press(input.Levels)
	a.Keys(fyne.KeyReturn)
	assert.Contains(t, a.Said(), "Level 3", "the map opens after a level that is won")
}

func TestANudgeComesOnlyIfAskedForAndIsNoHint(t *testing.T) {
	for settings, rings := range map[string]int{"": 0, "match3: {nudge: true}": 1} {
		a := start(t, settings, nil)
		a.Begin(playtest.Level(t, gametest.TwoMatches, 1))
		a.Settle()
		require.Empty(t, a.Rings())
		a.RingTimers()
		a.FinishJobs()
		assert.Len(t, a.Rings(), rings, settings)
		a.Drag(topLeft)
		a.Settle()
		assert.Empty(t, a.Rings(), settings)
		assert.Zero(t, a.SavedRecord().Hints)
	}
}

func TestADragOfHalfACellIsASwapWhateverTheSwipeDistance(t *testing.T) {
	for _, size := range uitest.WindowSizes {
		a := start(t, "input: {swipe_distance: 500}", playtest.Level(t, gametest.TwoMatches, 1))
		a.Resize(size)
		from, to := a.CentreOf(topLeft.From), a.CentreOf(topLeft.To())
		a.DragBetween(from, from.AddXY((to.X-from.X)/2, (to.Y-from.Y)/2))
		assert.Equal(t, 1, a.Moves(), size)
	}
}
