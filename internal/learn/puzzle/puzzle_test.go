package puzzle_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/learn/puzzle"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/twenty48"
)

func parse(t *testing.T, text string) puzzle.Puzzle {
	t.Helper()
	p, err := puzzle.Parse(text)
	require.NoError(t, err)
	return p
}

func TestAPuzzlesTextIsReadBackAndABadOneRefused(t *testing.T) {
	const board = "2,0,0,0/0,0,0,0/4,0,0,0/512,8,0,0"
	const text = board + " up"
	assert.Equal(t, text, parse(t, text).String())
	for _, bad := range []string{"", "up", board, board + " sideways", board + " left"} {
		_, err := puzzle.Parse(bad)
		assert.Error(t, err, bad)
	}
}

func TestATurnedMoveDoesTheSameOnTheTurnedBoard(t *testing.T) {
	for size := 4; size <= 6; size++ {
		board := playtest.PlayOn(t, playtest.Dealt(t, size, 1), 40).State().Board()
		seen := map[grid.Board]bool{}
		for s := range puzzle.Symmetries {
			seen[s.Board(board)] = true
			for dir := grid.Up; dir <= grid.Right; dir++ {
				slid, _ := twenty48.BoardOf(board).Slide(dir)
				turned, _ := twenty48.BoardOf(s.Board(board)).Slide(s.Direction(dir))
				assert.Equal(t, s.Board(slid.Grid()), turned.Grid())
			}
		}
		assert.Len(t, seen, 8)
	}
}

func TestAHomeIsFoundAndAMirrorKeepsItsCorner(t *testing.T) {
	upright := parse(t, "0,0,0,0/0,0,0,0/4,0,0,0/512,64,8,0 up")
	for s := range puzzle.Symmetries {
		home, found := puzzle.HomeOf(upright.Turned(s).Board.Grid())
		assert.True(t, found)
		assert.Equal(t, s, home)
		assert.Equal(t, upright.Turned(s^puzzle.Mirror), upright.Turned(s).Mirrored())
	}
	_, found := puzzle.HomeOf(playtest.Board(t, "0,0,0,0/0,0,0,0/0,0,0,0/4,512,0,0"))
	assert.False(t, found)
}
