package survival

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/internal/wideboard"
	"tilewise/logic/twenty48"
)

func TestItAgreesWithAPlainSearchOnEverySizeAndAtAnyOdds(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var inDoubt, savedByTheGoal int
	for size := twenty48.MinSize; size <= twenty48.MaxSize; size++ {
		for _, fourChance := range []float64{0, 0.1, 0.5, 1} {
			exact := New(size, twenty48.OddsOf(fourChance))
			for range 200 {
				board := playtest.Crowded(random, size, 5+random.IntN(6))
				b, tiles := wideboard.Of(&board), 1+random.IntN(Horizon)
				living := playtest.Survivor{FourChance: fourChance}
				aiming := playtest.Survivor{FourChance: fourChance, Goal: 2 * twenty48.TopTile(board)}
				for i, after := range exact.After(b) {
					if after == b {
						continue
					}
					dir, text := grid.Direction(i), twenty48.BoardOf(board)
					lives, makes := living.Lives(board, dir, tiles), aiming.Lives(board, dir, tiles)
					require.InDelta(t, lives, exact.Through(after, tiles).Share(), 1e-9, text)
					require.InDelta(t, makes, exact.ThroughOrTo(after, tiles, b.Top()+1).Share(), 1e-9, text)
					require.Equal(t, lives > 0, exact.LongestLife(after) >= tiles, text)
					if exact.IsSafeFromTwos(after) {
						require.GreaterOrEqual(t, lives+1e-9, exact.AllTwos().Share(), text)
					}
					if lives > 0 && lives < 1 {
						inDoubt++
					}
					if makes > lives {
						savedByTheGoal++
					}
				}
			}
		}
	}
	assert.Positive(t, inDoubt)
	assert.Positive(t, savedByTheGoal)
}
