package wideboard

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"tilewise/logic/grid"
	"tilewise/logic/twenty48"
)

// randomBoard has tiles from a narrow range as often as from a wide one, so that pairs are common.
func randomBoard(random *rand.Rand, size int) (b Board) {
	const largest = 37
	span := 1 + random.IntN(1+random.IntN(largest))
	least := 1 + random.IntN(largest-span+1)
	for range random.IntN(3 * size * size) {
		b.Set(random.IntN(size), random.IntN(size), uint8(least+random.IntN(span)))
	}
	return b
}

func (b *Board) plain(size int) grid.Board {
	cells := grid.Board{Rows: int8(size), Cols: int8(size)}
	for cell := range cells.All {
		cells.Set(cell, grid.Piece(b.At(int(cell.Row), int(cell.Col))))
	}
	return cells
}

func TestMovesAndTheCornerAgreeWithTheRules(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 6))
	for size := twenty48.MinSize; size <= twenty48.MaxSize; size++ {
		rules := &Rules{Size: size}
		for range 3000 {
			b := randomBoard(random, size)
			board := twenty48.BoardOf(b.plain(size))
			require.Equal(t, twenty48.HasTopInCorner(board.Grid()), b.HasTopInCorner(size), board)
			options := rules.After(b)
			for dir := grid.Up; dir <= grid.Right; dir++ {
				want, gained := board.Slide(dir)
				require.Equal(t, Of(new(want.Grid())), options[dir], "%s %s", board, dir)
				require.Equal(t, gained, Points(options[dir])-Points(b), "%s %s", board, dir)
			}
		}
	}
}

func TestNewTilesLandEvenlyAtTheirOdds(t *testing.T) {
	const size, fourChance, draws = 5, 0.3, 100_000
	random := rand.New(rand.NewPCG(7, 7))
	var b Board
	for i := range size {
		b.Set(i, i, 3)
	}
	seen := map[Board]int{}
	for range draws {
		after := b
		after.Spawn(size, twenty48.OddsOf(fourChance), random)
		seen[after]++
	}
	empties := b.Empties(size)
	spawns := (&Rules{Size: size}).Spawns(b, nil)
	require.Len(t, spawns, 2*empties)
	require.Len(t, seen, len(spawns))
	chanceOf := map[int64]float64{2: 1 - fourChance, 4: fourChance}
	for _, after := range spawns {
		want := draws * chanceOf[after.Sum()-b.Sum()] / float64(empties)
		require.InEpsilon(t, want, seen[after], 0.1)
	}
}
