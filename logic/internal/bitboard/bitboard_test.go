package bitboard

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/logic/grid"
	"tilewise/logic/twenty48"
)

// randomBoard has tiles from a narrow range as often as from a wide one, so that pairs are common.
func randomBoard(random *rand.Rand) (b Board) {
	span := 1 + random.IntN(MaxExponent-1)
	least := 1 + random.IntN(MaxExponent-span)
	for range random.IntN(48) {
		b = b.With(random.IntN(16), uint8(least+random.IntN(span)))
	}
	return b
}

func plain(b Board) grid.Board {
	cells := grid.Board{Rows: 4, Cols: 4}
	for cell := range cells.All {
		cells.Set(cell, grid.Piece(b.At(int(4*cell.Row+cell.Col))))
	}
	return cells
}

func TestMovesAgreeWithTheRules(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 3000 {
		b := randomBoard(random)
		board := twenty48.BoardOf(plain(b))
		var moves [4]Board
		Table().Push(b, &moves)
		for dir := grid.Up; dir <= grid.Right; dir++ {
			want, gained := board.Slide(dir)
			require.Equal(t, want.Grid(), plain(moves[dir]), "%s %s", board, dir)
			require.Equal(t, gained, Points(moves[dir])-Points(b), "%s %s", board, dir)
		}
	}
}

func TestTheLargestTilesDoNotMerge(t *testing.T) {
	b := Board(0).With(0, MaxExponent).With(1, MaxExponent)
	var moves [4]Board
	Table().Push(b, &moves)
	assert.Equal(t, b, moves[grid.Left])
}

func TestCountsAgreeWithThePlainBoard(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 1000 {
		b := randomBoard(random)
		cells := plain(b)
		var sum int64
		for exponent := range grid.Piece(MaxExponent + 1) {
			count := cells.Count(exponent)
			sum += int64(count) * twenty48.Value(exponent)
			require.Equal(t, count > 0, b.Holds(Board(exponent)))
			require.Equal(t, count > 0, b.Present()>>exponent&1 == 1)
		}
		require.Equal(t, sum, int64(b.Sum()))
		require.Equal(t, cells.Count(grid.Empty), b.Empties().Count())
	}
}

func TestNewTilesLandEvenlyAtTheStandardOdds(t *testing.T) {
	const draws = 40_000
	const b Board = 0x0333_3033_3303_3330
	random, seen := rand.NewPCG(3, 3), map[Board]float64{}
	for range draws {
		seen[b.Spawn(random)]++
	}
	assert.Len(t, seen, 8)
	for _, cell := range []int{0, 5, 10, 15} {
		assert.InEpsilon(t, 0.9*draws/4, seen[b.With(cell, 1)], 0.1)
		assert.InEpsilon(t, 0.1*draws/4, seen[b.With(cell, 2)], 0.1)
	}
}
