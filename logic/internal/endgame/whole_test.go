package endgame

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/twenty48"
)

// tableError is about what rounding the risks adds up to.
const tableError = 1e-4

func TestAWholeTableAgreesWithTheOneThatIsMadeOnDemand(t *testing.T) {
	const unbounded = mostFree << 5
	f := smallRecipe.Formation
	whole, onDemand := newWhole(f, unbounded, isWon), newTable(f, twenty48.StandardOdds)
	random := rand.New(rand.NewPCG(1, 1))
	var unsure int
	for range 300 {
		free := whole.drawStart(0, random)
		for _, after := range whole.outcomes(free) {
			if after.keepsFormation(free) {
				want := share(onDemand.chance(after))
				require.InDelta(t, want, share(whole.risk(after).chance()), tableError, "%x", after)
				if want > 0.01 && want < 0.99 {
					unsure++
				}
			}
		}
	}
	assert.Greater(t, unsure, 50)
}

func TestElevenFreeCellsAgreeWithPlainExpectimax(t *testing.T) {
	const unbounded = 11 << 3
	whole := newWhole(Formation{held: 0x008f, target: 3, targetCell: 7}, unbounded, isWon)
	for _, text := range []string{
		"512,256,128,64/4,2,4,8/2,4,2,4/4,2,0,2",
		"512,256,128,64/4,2,4,8/2,4,2,4/4,2,0,4",
	} {
		board := playtest.Board(t, text)
		chances, found := whole.Chances(&board)
		require.True(t, found)
		plain := plainChance{board, 3, 0.1, map[twenty48.Board]float64{}}
		for dir, chance := range chances.Of {
			want := plain.of(twenty48.BoardOf(board), grid.Direction(dir))
			assert.InDelta(t, want, share(chance), tableError)
		}
	}
}

func TestAMergeIsWorthLessIfItShiftsAHeldTileOrLeavesTrouble(t *testing.T) {
	board := playtest.Board(t, "4096,2048,1024,512/32,32,64,128/256,8192,2,4/2,4,8,16")
	recipe := Recipe{Formation: Formation{held: 0x03ef, target: 5, targetCell: 5}, Untidy: hardToMend}
	chances, found := recipe.table().Chances(&board)
	require.True(t, found)
	assert.InDelta(t, share(hardToMend), share(chances.Of[grid.Left]), tableError)
	assert.GreaterOrEqual(t, chances.Of[grid.Right], chances.Of[grid.Left])
	assert.Less(t, chances.Of[grid.Right], Sure)
}

func TestTwoFreeTilesMustMergeOnTheTargetsCell(t *testing.T) {
	f := Block.Open(7)
	m := newMover(f)
	for text, isTidy := range map[string]bool{
		"8192,4096,512,2/2048,1024,128,128/2,4,0,0/0,0,0,0": true,
		"8192,4096,512,2/2048,1024,4,2/128,128,0,0/0,0,0,0": false,
	} {
		c := takeCensus(new(playtest.Board(t, text)))
		p, found := c.in(f)
		require.True(t, found, text)
		after := m.outcomes(p.free)[grid.Left]
		require.GreaterOrEqual(t, after, merged, text)
		assert.Equal(t, isTidy, !after.untidy(), text)
		if isTidy {
			assert.Equal(t, freeTiles(0x2101), f.leftBy(after))
		}
	}
}

func TestAWidePositionIsTheSameInEveryMirrorImage(t *testing.T) {
	for want, text := range map[Shape]string{
		Block: "16384,8192,1024,2/4096,2048,512,4/256,0,0,2/0,8,0,0",
		Snake: "8192,4096,2048,1024/2,4,256,512/0,64,0,2/0,8,0,0",
	} {
		board := playtest.Board(t, text)
		first, _, _ := FindWide(&board)
		for s := range grid.Symmetries {
			p, shape, found := FindWide(new(s.Board(board)))
			require.True(t, found, text)
			assert.Equal(t, want, shape)
			assert.Equal(t, first.Board(), p.Board())
			assert.Equal(t, grid.Left, p.Turned(s.Direction(grid.Left)))
		}
	}
	_, _, found := FindWide(new(playtest.Board(t, "16384,8192,1024,2/4096,2048,4,512/256,0,0,2/0,8,0,0")))
	assert.False(t, found)
}
