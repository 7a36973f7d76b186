package solver

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/internal/wideboard"
)

func leastChainCost(b grid.Board) int64 {
	costs := studyChain(new(linksOf(new(wideboard.Of(&b)))))
	return slices.Min(costs[:])
}

func TestAChainCostsWhatIsOutOfPlaceInIt(t *testing.T) {
	const emptyRows = "/0,0,0,0,0/0,0,0,0,0/0,0,0,0,0"
	for name, c := range map[string]struct {
		rows         string
		strays, gaps int64
	}{
		"a snake round its bend": {"8192,4096,2048,1024,512/2,64,4,128,256", 0, 0},
		"a pair in the snake":    {"1024,256,256,128,2/0,0,0,0,0", 0, 0},
		"a 2 in the corner":      {"2,1024,256,128,0/0,0,0,0,0", 4 + 2 + 1, 0},
		"a 128 beyond the bend":  {"8192,4096,2048,1024,512/128,0,0,0,256", 1, 3},
		"a pair kept apart":      {"1024,256,0,0,0/256,0,0,0,0", 2, 2},
	} {
		want := c.strays*strayCost + c.gaps*gapCost
		assert.Equal(t, want, leastChainCost(playtest.Board(t, c.rows+emptyRows)), name)
	}
}

func TestASnakeIsWorthTheSameTurnedOrMirroredAndMoreThanALostGame(t *testing.T) {
	random, m := rand.New(rand.NewPCG(5, 5)), modelFor(snakeSize)
	for range 2000 {
		board := randomBoard(random, snakeSize, 37)
		value := m.Value(wideboard.Of(new(board.Grid())))
		for s := range grid.Symmetries {
			require.Equal(t, value, m.Value(wideboard.Of(new(s.Board(board.Grid())))), board)
		}
		require.Greater(t, value, m.Lost(), board)
	}
}

func TestASnakeIsHeldUntilItMerges(t *testing.T) {
	const start = "65536,32768,16384,8192,4096/2,4,512,1024,2048/0,0,0,0,2/0,0,0,0,0/0,0,0,0,0"
	s, state := New(Normal), playtest.Typed(t, start).State()
	for range 300 {
		m, live := s.Move(state)
		require.True(t, live)
		state, _ = state.Next(m)
	}
	assert.Equal(t, 1, new(state.Board()).Count(17), "there is a 131072")
}
