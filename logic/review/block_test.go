//go:build !race

package review

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
)

// The games are those of 2048EndgameTablebase's standalone solver, which plays a block all but perfectly.
func TestAChampionsGamesOfTheBlockHaveHardlyAMistake(t *testing.T) {
	paths, err := filepath.Glob("testdata/block/*.tilewise")
	require.NoError(t, err)
	require.Len(t, paths, 15)
	var mistakes int
	for _, path := range paths {
		game, err := playtest.Read(path)
		require.NoError(t, err)
		report := reviewOf(t, game)
		for _, i := range report.Faults(Mistake) {
			t.Logf("%s, move %d: %v", path, i+1, report.Moves[i].Chances)
			mistakes++
		}
	}
	assert.LessOrEqual(t, mistakes, 3)
}

func TestTenFreeCellsHaveTheChanceOfTheirTableAndAreNotCalledExact(t *testing.T) {
	for name, want := range map[string]float32{"block to 32768": 83.2, "block to 16384": 99.4, "snake to 32768": 72} {
		board := playtest.Board(t, wideStarts[name])
		c := newStandardJudge().Weigh(board)
		assert.InDelta(t, want, c.Chance(), 1.5, name)
		assert.True(t, c.IsForPerfectPlay, name)
		assert.Zero(t, c.Exact, name)

		turned := newStandardJudge().Weigh(grid.Transpose.Board(board))
		assert.InDelta(t, c.Chances[grid.Up], turned.Chances[grid.Left], 1e-3, name)
		assert.False(t, NewJudge(0.5).Weigh(board).IsForPerfectPlay, "the tables are for the standard odds")
	}
}

func TestATableStillHoldsOnceTheSecondTargetIsBuilt(t *testing.T) {
	board := playtest.Board(t, "8192,4096,512,8/2048,1024,256,2/256,32,16,0/8,4,0,4")
	for s := range grid.Symmetries {
		c := newStandardJudge().Weigh(s.Board(board))
		assert.True(t, c.IsForPerfectPlay)
		assert.InDelta(t, 100, c.Chance(), 1)
	}
}

// The tables give these moves 54% and 76%, as they hold every large tile still. The solver nearly always wins.
func TestAMoveIsNotBlamedForWhatOnlyATableWouldLose(t *testing.T) {
	for text, dir := range map[string]grid.Direction{
		"4096,2048,1024,512/16,64,128,256/8,8,64,4/2,2,0,2": grid.Right,
		"4096,2048,256,2/1024,512,128,2/64,32,8,4/32,8,2,0": grid.Down,
	} {
		c := newStandardJudge().Weigh(playtest.Board(t, text))
		assert.Greater(t, c.Chances[dir], float32(90), text)
		assert.Less(t, c.GradeOf(dir), Mistake, text)
		assert.False(t, c.Exact[dir], text)
	}
}

// The solver mends this move, but the model player makes 16384 in only 81% of games after it, and in all after the best.
func TestAMoveIsBlamedForWhatTheModelPlayerWouldLoseToo(t *testing.T) {
	c := newStandardJudge().Weigh(playtest.Board(t, "8192,4096,2048,1024/64,128,256,512/32,32,4,0/4,0,0,2"))
	assert.InDelta(t, 81, c.Chances[grid.Right], doubt)
	assert.Equal(t, Mistake, c.GradeOf(grid.Right))
}

// The solver makes 32768 after any move here, and the model player after about four in five.
func TestAChainThatHasClearedTheBoardIsStillJudgedForPerfectPlay(t *testing.T) {
	c := newStandardJudge().Weigh(playtest.Board(t, "8192,2,16384,8192/8,4,8,2/0,16,2,0/0,2,4,2"))
	assert.True(t, c.IsForPerfectPlay)
	for dir := range c.Directions {
		assert.Greater(t, c.Chances[dir], float32(95), dir)
	}
}

// The network gives these moves 83% and 65%. The rates are the solver's, in 200 games from each.
func TestAnEstimateOverrulesATableOnlyIfPlayBearsItOut(t *testing.T) {
	for _, move := range []struct {
		board string
		dir   grid.Direction
		rate  float32
	}{
		{"8192,4096,512,4/2048,1024,256,16/64,16,8,2/4,8,2,0", grid.Down, 31.5},
		{"8192,4096,512,16/2048,1024,256,8/4,128,64,4/2,32,16,4", grid.Up, 22},
	} {
		c := newStandardJudge().Weigh(playtest.Board(t, move.board))
		assert.InDelta(t, move.rate, c.Chances[move.dir], 3, move.board)
		assert.Equal(t, Blunder, c.GradeOf(move.dir), move.board)
	}
}

func TestAChanceThatIsPlayedOutIsTheSameWhereverItIsMet(t *testing.T) {
	board, judge := playtest.Board(t, "4096,2048,256,2/1024,512,128,2/64,32,8,4/32,8,2,0"), newStandardJudge()
	first := judge.Weigh(board)
	judge.Weigh(playtest.Board(t, "4096,2048,1024,512/16,64,128,256/8,8,64,4/2,2,0,2"))
	assert.Equal(t, first, judge.Weigh(board))
	turned := judge.Weigh(grid.Transpose.Board(board))
	assert.InDelta(t, first.Chances[grid.Down], turned.Chances[grid.Right], 1e-3)
}
