package wideboard

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/logic/grid"
)

func TestAllMirrorImagesHaveOneCanonicalBoard(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 3000 {
		var b Board
		size := 4 + i%3
		// A few small tiles often balance, which is the hard case.
		for range random.IntN(2 * size) {
			b.Set(random.IntN(size), random.IntN(size), uint8(1+random.IntN(1+i%37)))
		}
		canonical := b.Canonical(size)
		require.Equal(t, b.Sum(), canonical.Sum())
		require.Equal(t, new(b.plain(size)).Count(grid.Empty), canonical.Empties(size))
		for place, cell := range b.CanonicalOrder(size) {
			require.Equal(t, canonical.At(place/size, place%size), b.At(int(cell.Row), int(cell.Col)))
		}
		for s := range grid.Symmetries {
			require.Equal(t, Of(new(s.Board(b.plain(size)))), b.turned(size, s))
			require.Equal(t, canonical, new(b.turned(size, s)).Canonical(size))
		}
	}
}

func TestACanonicalBoardHasItsLargeTilesAlongTheTopFromTheLeft(t *testing.T) {
	var b Board
	for i, tile := range []uint8{10, 9, 8} {
		b.Set(3-i, 3, tile)
	}
	assert.Equal(t, Board{10 | 9<<8 | 8<<16}, b.Canonical(4))
}
