package twenty48

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/logic/grid"
)

const movesPerSize = 10_000

// eachRandomMove visits seeded random moves that change the board, over as many games as it takes.
func eachRandomMove(t *testing.T, visit func(before *state, m grid.Move, after *state)) {
	t.Helper()
	for size := MinSize; size <= MaxSize; size++ {
		random := rand.New(rand.NewPCG(1, uint64(size)))
		var current grid.State
		for played := 0; played < movesPerSize; {
			if current == nil || current.Over() {
				var err error
				current, err = Deal(Standard(size), random.Uint64())
				require.NoError(t, err)
			}
			m := grid.Move{Dir: grid.Direction(random.IntN(4))}
			if next, ok := current.Next(m); ok {
				visit(current.(*state), m, next.(*state))
				current = next
				played++
			}
		}
	}
}

func sum(b Board) (total int64) {
	for _, tile := range b.cells() {
		total += Value(grid.Piece(tile))
	}
	return total
}

func TestASlideKeepsTheSumAndOneNewTileFollows(t *testing.T) {
	fours := 0
	eachRandomMove(t, func(before *state, m grid.Move, after *state) {
		slid, gained := before.board.Slide(m.Dir)
		require.Equal(t, sum(before.board), sum(slid))
		require.Equal(t, before.score+gained, after.score)
		added := sum(after.board) - sum(slid)
		require.Contains(t, []int64{2, 4}, added)
		if added == 4 {
			fours++
		}
	})
	assert.InDelta(t, 0.1, float64(fours)/(3*movesPerSize), 0.005)
}

func clockwise(b Board) Board {
	turned := Board{size: b.size}
	for index, tile := range b.cells() {
		at := b.cell(int8(index))
		turned.tiles[at.Col*b.size+b.size-1-at.Row] = tile
	}
	return turned
}

func TestDirectionsAgreeUnderRotation(t *testing.T) {
	turned := map[grid.Direction]grid.Direction{grid.Up: grid.Right, grid.Right: grid.Down, grid.Down: grid.Left, grid.Left: grid.Up}
	eachRandomMove(t, func(before *state, m grid.Move, _ *state) {
		want, wantGained := before.board.Slide(m.Dir)
		b, dir := before.board, m.Dir
		for range 3 {
			b, dir, want = clockwise(b), turned[dir], clockwise(want)
			got, gained := b.Slide(dir)
			require.Equal(t, want, got)
			require.Equal(t, wantGained, gained)
		}
	})
}

func TestStepsRebuildTheBoard(t *testing.T) {
	eachRandomMove(t, func(before *state, m grid.Move, after *state) {
		picture := before.Board()
		for _, phase := range before.Steps(m) {
			for _, step := range phase {
				switch step.Kind {
				case grid.Slide:
					require.Equal(t, step.Piece, picture.At(step.From))
				case grid.Merge:
					require.Equal(t, step.Piece-1, picture.At(step.At))
				case grid.Appear, grid.Clear:
					require.Equal(t, grid.Empty, picture.At(step.At))
				}
			}
			picture = phase.Apply(picture)
		}
		require.Equal(t, after.Board(), picture)
	})
}

func TestNewTilesLandEvenly(t *testing.T) {
	const deals = 16_000
	var landed [16]int
	for seed := range uint64(deals) {
		dealt, err := Deal(Standard(4), seed)
		require.NoError(t, err)
		for index, tile := range dealt.(*state).board.cells() {
			landed[index] += min(int(tile), 1)
		}
	}
	assert.InEpsilon(t, deals/8, slices.Min(landed[:]), 0.07)
	assert.InEpsilon(t, deals/8, slices.Max(landed[:]), 0.07)
}

func TestAWinOnTheLastMoveIsWonAndOver(t *testing.T) {
	start, err := SetUp(Standard(4), 1, board(t, "1024,1024,8,16/8,16,32,64/16,32,64,128/32,64,128,256"), 0)
	require.NoError(t, err)
	assert.False(t, start.Won())
	end, _ := start.Next(grid.Move{Dir: grid.Left})
	assert.True(t, end.Won())
	assert.True(t, end.Over())
}

func TestImpossibleRulesAreRefused(t *testing.T) {
	for _, rules := range []Rules{{3, 2048, 0.1}, {7, 2048, 0.1}, {4, 2000, 0.1}, {4, 4, 0.1}, {4, 2048, 1.5}, {4, 2048, math.NaN()}} {
		_, err := Deal(rules, 1)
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
		current, err := Deal(Standard(want.size), want.seed)
		require.NoError(t, err)
		assert.Equal(t, want.first, current.String())
		for i := range 1000 {
			current, _ = current.Next(grid.Move{Dir: []grid.Direction{grid.Left, grid.Down, grid.Right, grid.Up}[i%4]})
		}
		assert.Equal(t, want.last, current.String())
		assert.Equal(t, want.score, current.Score())
	}
}
