package solver

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/internal/bitboard"
	"tilewise/logic/twenty48"
)

// randomBoard has tiles from a narrow range as often as from a wide one, so that pairs are common.
func randomBoard(random *rand.Rand, size, largest int) twenty48.Board {
	gaps, span := random.Float64()*0.5, 1+random.IntN(largest)
	least := 1 + random.IntN(largest-span+1)
	board := grid.Board{Rows: int8(size), Cols: int8(size)}
	for cell := range board.All {
		if random.Float64() > gaps {
			board.Set(cell, grid.Piece(least+random.IntN(span)))
		}
	}
	return twenty48.BoardOf(board)
}

func TestOnlyA4x4BoardGoesToTheNetworkAndItsMovesAreTheRules(t *testing.T) {
	random, m := rand.New(rand.NewPCG(6, 6)), &smallModel{Rows: bitboard.Table()}
	for i := range 9000 {
		board := randomBoard(random, 4+i%3, 12)
		small, fits := toSmall(new(board.Grid()))
		require.Equal(t, board.Size() == 4, fits)
		var options [4]bitboard.Board
		m.Push(small, &options)
		for dir := grid.Up; dir <= grid.Right; dir++ {
			after, gained := board.Slide(dir)
			if want, fits := toSmall(new(after.Grid())); fits {
				require.Equal(t, want, options[dir], "%s %s", board, dir)
				require.Equal(t, gained, bitboard.Points(options[dir])-bitboard.Points(small))
			}
		}
	}
}

func TestEveryLiveBoardGetsALegalMove(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	boards := []twenty48.Board{}
	for _, text := range []string{
		"65536,65536,2,4/8,16,32,64/128,256,512,1024/2048,4096,8192,16384",
		"131072,65536,32768,16384/1024,2048,4096,8192/512,256,128,64/4,4,8,16",
		"32768,32768,2,4/4,2,4,2/2,4,2,4/4,2,4,2", "65536,32768,2,4/4,2,4,2/2,4,2,4/4,2,4,2", "0000000000000000",
	} {
		board, err := twenty48.ParseBoard(text)
		require.NoError(t, err)
		boards = append(boards, board)
	}
	for i := range 600 {
		boards = append(boards, randomBoard(random, 4+i%3, 37))
	}
	for strength, count := range map[Strength]int{Fast: len(boards), Normal: 60, Deep: 8, MonteCarlo: 6} {
		s := New(strength)
		for _, board := range boards[:count] {
			advice := s.Advise(board.Grid())
			require.Equal(t, !board.Over(), advice.Live, "%s %s", strength, board)
			for dir, legal := range advice.Legal {
				after, _ := board.Slide(grid.Direction(dir))
				require.Equal(t, after != board, legal, "%s %s", strength, board)
			}
			require.True(t, !advice.Live || advice.Legal[advice.Best])
		}
	}
}

func TestMirroredBoardsGetMirroredValuesWhateverCameBefore(t *testing.T) {
	for size := twenty48.MinSize; size <= twenty48.MaxSize; size++ {
		used, state := New(Normal), playtest.Dealt(t, size, 3).State()
		for i := range 400 {
			board := state.Board()
			advice := used.Advise(board)
			state, _ = state.Next(grid.Move{Dir: advice.Best})
			if i%20 != 0 {
				continue
			}
			for s, solver := range map[grid.Symmetry]*Solver{grid.FlipColumns: New(Normal), grid.Transpose: used} {
				values := solver.Advise(s.Board(board)).Values
				for dir := grid.Up; dir <= grid.Right; dir++ {
					require.Equal(t, advice.Values[dir], values[s.Direction(dir)])
				}
			}
		}
	}
}

func TestLargeTilesAreBroughtIntoRange(t *testing.T) {
	board, err := twenty48.ParseBoard("131072,65536,4096,2048/2,2,0,0/0,0,0,0/0,0,0,0")
	require.NoError(t, err)
	small, _ := toSmall(new(board.Grid()))
	assert.Equal(t, bitboard.Board(0x0011_bcef), small)
}
