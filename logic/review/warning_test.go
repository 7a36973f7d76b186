package review

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/habit"
	"tilewise/logic/twenty48"
)

// eachPosition has some of those of a beginner's games, with a watch for one habit in some corner.
func eachPosition(size, count int, check func(grid.Board, Watch)) {
	l := newLearner(twoKeys, size, 1)
	l.habits = habit.SetOf(habit.Room)
	l.strikes = func(l *learner) habit.Moves {
		h, corner := habit.Habit(l.random.IntN(int(habit.Count))), habit.Corner(l.random.IntN(4))
		if count--; count >= 0 {
			check(gridOf(l.Board, size), Watch{Habits: habit.SetOf(h), Corner: corner})
		}
		return 0
	}
	for count > 0 {
		l.playWhole()
	}
}

func TestEveryBreachHasAReasonThatRingsTilesWhichAreThere(t *testing.T) {
	for size := 4; size <= 5; size++ {
		eachPosition(size, 4000, func(board grid.Board, watch Watch) {
			keeping := watch.Keeps(board, twenty48.StandardFourChance)
			for dir := range (Watch{}).Keeps(board, twenty48.StandardFourChance).Each {
				why, isBroken := watch.Breach(board, twenty48.StandardFourChance, dir)
				require.Equal(t, !keeping.Has(dir), isBroken)
				require.Equal(t, isBroken, why.Reason != "")
				for _, cell := range why.Before.Rings {
					require.NotEqual(t, grid.Empty, board.At(cell), why.Reason)
				}
				if why.Reason == KeepsApart && why.Moves > 0 {
					require.GreaterOrEqual(t, len(newShape(why.Better.Board).holding(why.Tile)), 2)
				}
			}
		})
	}
}

func TestTheCoachStopsEveryMistakeAndNeverAllMovesAndLessOnceItTrusts(t *testing.T) {
	judge, spared := newStandardJudge(), 0
	eachPosition(4, 1200, func(board grid.Board, watch Watch) {
		wary := judge.Foresee(board, watch)
		require.False(t, wary.Stops.Has(wary.choices.Best))
		for dir := range wary.choices.Directions {
			grade := wary.choices.GradeOf(dir)
			require.True(t, wary.Stops.Has(dir) || grade < Mistake)
			require.True(t, !wary.Stops.Has(dir) || grade > Best)
		}
		watch.Trust = 1
		trusting := judge.Foresee(board, watch).Stops
		require.Equal(t, judge.Foresee(board, Watch{}).Stops, trusting)
		spared += wary.Stops.Count() - trusting.Count()
	})
	assert.Positive(t, spared)
}

func TestAWarningNamesALostCornerOrARiskOfDeathWhateverTheHabit(t *testing.T) {
	judge := newStandardJudge()
	for board, want := range map[string]Reason{
		"0,0,0,0/2,0,0,0/4,8,16,2/1024,512,128,0":        LeavesCorner,
		"2,4,2,0/8,16,32,8/16,32,64,128/1024,512,256,64": RisksDeath,
	} {
		outlook := judge.Foresee(playtest.Board(t, board), Watch{Habits: habit.SetOf(habit.Hold)})
		require.True(t, outlook.Stops.Has(grid.Right), board)
		assert.Equal(t, want, judge.Warning(outlook, grid.Right).Reason)
	}
	board := playtest.Board(t, "0,0,0,0/2,4,0,0/8,16,32,4/1024,256,128,64")
	outlook := judge.Foresee(board, Watch{Habits: habit.SetOf(habit.Merge)})
	assert.Equal(t, LeavesCorner, judge.Warning(outlook, grid.Up).Reason)
}
