package wideboard

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/logic/grid"
)

func TestAllMirrorImagesHaveOneUprightBoard(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 3000 {
		var b Board
		size := 4 + i%3
		// A few small tiles often balance, which is the hard case.
		for range random.IntN(2 * size) {
			b.Set(random.IntN(size), random.IntN(size), uint8(1+random.IntN(1+i%37)))
		}
		upright := b.Upright(size)
		require.Equal(t, b.Sum(), upright.Sum())
		require.Equal(t, new(b.Grid(size)).Count(grid.Empty), upright.Empties(size))
		for s := range symmetries {
			require.Equal(t, upright, new(b.turned(size, s)).Upright(size))
		}
	}
}

func TestAnUprightBoardHasItsLargeTilesAlongTheTopFromTheLeft(t *testing.T) {
	var b Board
	for i, tile := range []uint8{10, 9, 8} {
		b.Set(3-i, 3, tile)
	}
	assert.Equal(t, Board{10 | 9<<8 | 8<<16}, b.Upright(4))
}
