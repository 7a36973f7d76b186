package twenty48

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/logic/grid"
)

func TestAWinOnTheLastMoveIsWonAndOver(t *testing.T) {
	start, err := firstEdition.SetUp(Standard(4), 1, board(t, "1024,1024,8,16/8,16,32,64/16,32,64,128/32,64,128,256"), 0)
	require.NoError(t, err)
	assert.False(t, start.Won())
	end, _ := start.Next(grid.Move{Dir: grid.Left})
	assert.True(t, end.Won())
	assert.True(t, end.Over())
}

func TestImpossibleRulesAreRefused(t *testing.T) {
	for _, rules := range []Rules{{3, 2048, 0.1}, {7, 2048, 0.1}, {4, 2000, 0.1}, {4, 4, 0.1}, {4, 2048, 1.5}, {4, 2048, math.NaN()}} {
		_, err := firstEdition.Deal(rules, 1)
		assert.Error(t, err, rules)
	}
}

// These games pin the dice and the order of draws. If one changes, saved games no longer open.
func TestGoldenGames(t *testing.T) {
	for _, want := range []struct {
		size        int
		seed        uint64
		first, last string
		score       int64
	}{
		{4, 1, "0,0,0,0/0,0,0,0/2,0,0,0/2,0,0,0", "2,4,32,8/8,128,4,2/4,32,8,4/8,64,4,16", 1420},
		{5, 2048, "0,0,0,0,0/2,0,0,0,0/0,0,0,0,0/0,0,0,2,0/0,0,0,0,0", "2,8,2,8,512/2,64,4,1024,8/0,2,2,8,4/0,0,512,4,64/0,0,0,0,0", 17672},
		{6, 18446744073709551615, "0,0,0,0,0,0/2,0,0,0,0,0/0,0,0,0,0,0/0,0,0,0,0,0/0,0,0,0,0,0/0,0,0,2,0,0", "2,4,64,2,32,2/0,128,8,8,4,1024/0,0,0,64,0,64/0,0,0,256,0,4/0,2,0,0,0,512/0,0,0,0,0,8", 16652},
	} {
		current, err := firstEdition.Deal(Standard(want.size), want.seed)
		require.NoError(t, err)
		assert.Equal(t, want.first, current.String())
		for i := range 1000 {
			current, _ = current.Next(grid.Move{Dir: []grid.Direction{grid.Left, grid.Down, grid.Right, grid.Up}[i%4]})
		}
		assert.Equal(t, want.last, current.String())
		assert.Equal(t, want.score, current.Score())
	}
}

func TestANewTileIsTheOneThatAGameWouldAdd(t *testing.T) {
	before, rules := board(t, "0,2,4,0/0,0,0,8/0,0,0,0/16,0,0,0"), Rules{4, 2048, 0.5}
	slid, _ := before.Slide(grid.Left)
	for seed := range uint64(50) {
		start, err := firstEdition.SetUp(rules, seed, before, 0)
		require.NoError(t, err)
		next, _ := start.Next(grid.Move{Dir: grid.Left})
		assert.Equal(t, next.Board(), grid.Phase{slid.NewTile(rules.FourChance, seed)}.Apply(slid.Grid()))
	}
}
