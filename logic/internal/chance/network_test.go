package chance

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/logic/internal/wideboard"
	"tilewise/logic/twenty48"
)

func TestTheTunedSumsEqualThoseInGo(t *testing.T) {
	random, rows := rand.New(rand.NewPCG(1, 1)), slices.Clone(Shipped(Early)[:300])
	for count := range 70 {
		terms := make([]Term, count)
		for i := range terms {
			terms[i] = Term{Row: random.Int32N(int32(len(rows))), Weight: random.Float32()/8 - 1.0/16}
		}
		var tuned, plain Row
		Gather(&tuned, rows, terms)
		gatherInGo(&plain, rows, terms)
		require.Equal(t, plain, tuned)

		twin := slices.Clone(rows)
		Scatter(rows, terms, &tuned)
		scatterInGo(twin, terms, &tuned)
		require.True(t, slices.Equal(twin, rows))
	}
}

// The assembly checks no bounds, so this is what keeps it inside a network.
func TestEveryBoardsInputsAreRowsOfItsNetwork(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for i := range 3000 {
		var b wideboard.Board
		size := 4 + i%3
		for range random.IntN(2 * size * size) {
			b.Set(random.IntN(size), random.IntN(size), uint8(1+random.IntN(1+i%38)))
		}
		terms := describe(nil, &b, GoalOf(&b, size), twenty48.OddsOf(float64(i%11)/10))
		isInside := func(term Term) bool { return term.Row >= 0 && int(term.Row) < inputRows(size) }
		require.Empty(t, slices.DeleteFunc(terms, isInside), "%v", b)
	}
}

func TestANetworkComesBackAsItWasWritten(t *testing.T) {
	var packed bytes.Buffer
	require.NoError(t, Shipped(Early).Write(&packed))
	assert.Error(t, NewNetwork(5).Read(bytes.NewReader(packed.Bytes())), "it is too short for a larger board")
	read := NewNetwork(4)
	require.NoError(t, read.Read(&packed))
	assert.True(t, slices.Equal(Shipped(Early), read))
}
