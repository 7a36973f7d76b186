//go:build !race

package verdict

import (
	"context"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/learn/progress"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/habit"
	"tilewise/logic/play"
	"tilewise/logic/review"
)

var merging = habit.SetOf(habit.Merge)

// cycled returns the games of a scripted player who goes round the keys, among those that keep some habits.
func cycled(t *testing.T, habits habit.Set, seeds ...uint64) (games []*play.Game) {
	t.Helper()
	breaks := func(board grid.Board, dir grid.Direction) bool {
		return !review.Watch{Habits: habits}.Keeps(board, 0.1).Has(dir)
	}
	for _, seed := range seeds {
		games = append(games, playtest.Cycle(t, playtest.Dealt(t, 4, seed), breaks))
	}
	return games
}

func reach(t *testing.T, games Games, focus habit.Set) *Verdict {
	t.Helper()
	games.AreOwn = true
	v, err := Reach(t.Context(), games, Plan{Focus: focus})
	require.NoError(t, err)
	return v
}

func TestOneGameIsEnoughForAFocusWithAMoveThatShowsIt(t *testing.T) {
	games := Games{Latest: cycled(t, 0, 1)}
	v := reach(t, games, 0)
	require.Equal(t, merging, v.Plan().Focus)
	assert.InDelta(t, 2300, v.Twin.Score, 750)
	assert.Greater(t, v.Focus.Gain, 2.5)
	assert.Nil(t, v.Praise)

	game, e := games.Latest[0], v.Example
	keeping := review.Watch{Habits: merging}.Keeps(game.At(e.Move).Board(), 0.1)
	assert.Equal(t, game.Record().Moves[e.Move].Dir, e.Played)
	assert.True(t, keeping.Has(e.Better) && !keeping.Has(e.Played))
	assert.Equal(t, v.Prospects, reach(t, games, 0).Prospects, "the same games get the same verdict")
}

func TestAFocusStaysUntilItIsPlainlyOutdone(t *testing.T) {
	games := Games{Latest: cycled(t, merging, 1, 2, 3)}
	prospects := reach(t, games, 0).Prospects
	second := habit.SetOf(prospects[1].Habit)
	assert.Equal(t, second, reach(t, games, second).Plan().Focus)
	harmful := habit.SetOf(prospects[len(prospects)-1].Habit)
	assert.Equal(t, habit.SetOf(prospects[0].Habit), reach(t, games, harmful).Plan().Focus)
}

func TestOneBetterGameIsPraisedAndThreeShowThatAHabitIsLearned(t *testing.T) {
	before, after := cycled(t, 0, 1, 2, 3), cycled(t, merging, 4, 5, 6)
	v := reach(t, Games{Latest: append(after[:1:1], before[:2]...)}, merging)
	require.NotNil(t, v.Praise)
	assert.Equal(t, habit.Merge, v.Praise.Habit)
	assert.False(t, v.Praise.IsLearned)

	v = reach(t, Games{Latest: after, Earlier: before}, merging)
	assert.True(t, v.Praise.IsLearned)
	assert.Less(t, v.Praise.Before.Share(), 0.7)
	assert.NotEqual(t, merging, v.Plan().Focus)
}

func TestGamesWithHelpShowNothingLearned(t *testing.T) {
	v := reach(t, Games{Latest: cycled(t, merging, 4, 5, 6), AreAided: true}, merging)
	assert.Nil(t, v.Praise)
	assert.Equal(t, merging, v.Plan().Focus)
}

func TestNoHabitHelpsAChampionWhoseForecastFollowsTheirGame(t *testing.T) {
	game := championsGame(t, 2, 6000)
	v := reach(t, Games{Latest: []*play.Game{game}}, merging)
	assert.Nil(t, v.Focus)
	assert.Greater(t, v.Twin.Score, float64(game.State().Score())*2/3)
	assert.False(t, v.Twin.CanFollow(game))
}

func TestAVerdictOnASingleMoveIsReachedAndOneThatIsStoppedIsNot(t *testing.T) {
	games := Games{Latest: []*play.Game{playtest.PlayOn(t, playtest.Dealt(t, 4, 1), 1)}}
	assert.Len(t, reach(t, games, 0).Prospects, int(habit.Count))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := Reach(ctx, games, Plan{})
	assert.ErrorIs(t, err, context.Canceled)
}

func TestTheLatestPlanIsReadBackFromAmongTheAnswers(t *testing.T) {
	_, isFound := PlanIn(progress.Log{{At: play.Now(), Lesson: "hold", Task: "a task"}})
	assert.False(t, isFound)
	whole := Plan{
		merging,
		habit.SetOf(habit.Room, habit.Hold),
		habit.TopRight,
		habit.SetOf(habit.Edge),
		FirstPlan.Order,
	}
	slices.Reverse(whole.Order[:])
	for _, plan := range []Plan{{Order: FirstPlan.Order}, whole} {
		log, err := progress.Decode(progress.Log{plan.Entry()}.Encode())
		require.NoError(t, err)
		read, isFound := PlanIn(append(progress.Log{FirstPlan.Entry()}, log...))
		assert.True(t, isFound)
		assert.Equal(t, plan, read)
		assert.Empty(t, log.Schedule(nil, play.Now()).Due().Puzzles)
	}
}

func TestALargerBoardIsWatchedOnlyForHabitsThatHelpThere(t *testing.T) {
	plan := Plan{Focus: habit.SetOf(habit.Chain), Held: habit.SetOf(habit.Room, habit.Hold)}
	assert.Equal(t, review.Watch{Habits: plan.Focus, Held: plan.Held}, plan.Watch(4))
	assert.Equal(t, review.Watch{Habits: merging, Held: habit.SetOf(habit.Room)}, plan.Watch(5))
}
