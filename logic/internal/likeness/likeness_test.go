package likeness

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/internal/chance"
	"tilewise/logic/internal/endgame"
)

func chancesOf(t *testing.T, r *Reader, board grid.Board) endgame.Chances {
	t.Helper()
	position, shape, found := endgame.FindWide(&board)
	require.True(t, found)
	return r.Chances(&position, shape)
}

// One reader is asked about them all, as a review's is.
func TestTheLikenessIsNearItsWholeTables(t *testing.T) {
	var r Reader
	for text, want := range map[string]float64{
		"8192,4096,512,2/2048,1024,256,2/0,0,0,2/0,0,0,0":     0.994,
		"16384,8192,1024,2/4096,2048,512,2/0,0,0,2/0,0,0,0":   0.832,
		"32768,16384,2048,2/8192,4096,1024,2/0,0,0,2/0,0,0,0": 0.11,
		"16384,8192,4096,2048/2,4,512,1024/0,0,0,2/0,0,0,0":   0.72,
	} {
		chances := chancesOf(t, &r, playtest.Board(t, text))
		assert.InDelta(t, want, float64(chances.Best())/float64(endgame.Sure), 0.02, text)
	}
}

func TestAMergeIsSureAndNoOtherMoveMayShiftAHeldTile(t *testing.T) {
	board := playtest.Board(t, "16384,8192,1024,2/4096,2048,512,512/2,4,0,0/0,0,0,0")
	for s := range grid.Symmetries {
		chances := chancesOf(t, new(Reader), s.Board(board))
		assert.Equal(t, endgame.Sure, chances.Of[s.Direction(grid.Left)])
		assert.False(t, chances.Known[s.Direction(grid.Down)])
	}
}

func TestAnyFreeTilesAreDescribedByRowsOfTheNetwork(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var pass chance.Pass
	for _, shape := range endgame.Shapes {
		for target := endgame.FirstWideTarget; target <= endgame.LastWideTarget; target++ {
			eye := NewEye(shape.Whole(uint8(target)))
			for range 100 {
				b := eye.held
				for _, cell := range eye.free {
					b = b.With(cell, uint8(random.IntN(target+1)))
				}
				eye.Describe(&pass, b)
				require.Less(t, int(pass.Inputs[len(pass.Inputs)-1].Row), inputRows)
			}
		}
	}
}
