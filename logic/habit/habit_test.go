package habit

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/internal/wideboard"
	"tilewise/logic/twenty48"
)

func keeps(board grid.Board, habits Set, corner Corner) Moves {
	eye := NewEye(int(board.Rows))
	eye.Corner = corner
	eye.Look(wideboard.Of(&board))
	return eye.Keeps(habits)
}

func TestEachHabitStrikesOutWhatItsSentenceSays(t *testing.T) {
	for _, c := range []struct {
		habit       Habit
		board, kept string
	}{
		{Room, "2,4,2,0/4,2,8,4/16,32,4,8/256,512,128,64", "up"},
		{Hold, "0,0,0,0/0,2,0,0/4,0,0,0/128,64,0,0", "down left"},
		{Hold, "0,0,0,0/0,0,0,0/0,4,2,0/0,128,64,2", "left"},
		{Spare, "0,0,0,0/0,0,0,0/0,2,4,0/128,64,32,0", "up left"},
		{Spare, "0,0,0,0/0,0,0,2/4,8,16,0/128,64,32,16", "down left right"},
		{Three, "0,0,0,0/0,2,0,0/4,0,0,0/128,64,8,0", "down left right"},
		{Chain, "0,0,0,0/0,0,32,0/0,0,0,0/128,64,0,2", "up down"},
		{Merge, "0,0,0,0/0,0,0,0/32,0,0,0/2,0,0,32", "up right"},
		{Merge, "0,0,0,0/0,2,0,0/0,2,0,0/16,16,4,8", "left right"},
		{Edge, "0,0,0,0/0,0,0,0/2,64,0,0/4,8,0,0", "up right"},
		{Trap, "0,0,0,0/32,0,0,0/0,0,0,0/2,64,0,0", "up right"},
	} {
		var kept []string
		for dir := range keeps(playtest.Board(t, c.board), SetOf(c.habit), BottomLeft).Each {
			kept = append(kept, dir.String())
		}
		assert.Equal(t, c.kept, strings.Join(kept, " "), "%s on %s", c.habit, c.board)
	}
}

// positions yields those of some games that are played at random.
func positions(size, count int, yield func(grid.Board, *rand.Rand)) {
	random, eye := rand.New(rand.NewPCG(uint64(size), 1)), NewEye(size)
	var b wideboard.Board
	for range count {
		b.Spawn(size, twenty48.StandardOdds, random)
		if eye.Look(b); eye.Legal == 0 {
			b = wideboard.Board{}
			continue
		}
		board := grid.Board{Rows: int8(size), Cols: int8(size)}
		for cell := range board.All {
			board.Set(cell, grid.Piece(b.At(int(cell.Row), int(cell.Col))))
		}
		yield(board, random)
		b = eye.After[eye.Keeps(Set(random.Uint32())).First()]
	}
}

func TestAnyHabitsLeaveALegalMoveAndTheSameOnesInEveryCorner(t *testing.T) {
	for size := twenty48.MinSize; size <= twenty48.MaxSize; size++ {
		positions(size, 1500, func(board grid.Board, random *rand.Rand) {
			habits, corner := Set(random.Uint32()), Corner(random.IntN(int(Corners)))
			kept := keeps(board, habits, TopLeft)
			require.NotZero(t, kept)
			require.Zero(t, kept&^keeps(board, 0, TopLeft))

			var mirrored Moves
			for dir := range kept.Each {
				mirrored = mirrored.With(corner.Symmetry().Direction(dir))
			}
			require.Equal(t, mirrored, keeps(corner.Symmetry().Board(board), habits, corner))
		})
	}
}

func TestTheQuickEyeSeesWhatTheOtherDoes(t *testing.T) {
	quick := NewQuickEye()
	positions(4, 3000, func(board grid.Board, _ *rand.Rand) {
		quick.Look(new(wideboard.Of(&board)).Packed())
		for h := range All.Each {
			require.Equal(t, keeps(board, SetOf(h), TopLeft), quick.Keeps(SetOf(h)), h)
		}
	})
}

func TestNamesAreReadInAnyCaseAndOthersRefused(t *testing.T) {
	h, err := Parse(" Chain")
	assert.NoError(t, err)
	assert.Equal(t, Chain, h)
	corner, err := ParseCorner("TOP-right")
	assert.NoError(t, err)
	assert.Equal(t, grid.Cell{Col: 4}, corner.Cell(5))

	_, err = Parse("luck")
	assert.ErrorContains(t, err, "use room, hold")
	_, err = ParseCorner("middle")
	assert.ErrorContains(t, err, "use top-left")
}
