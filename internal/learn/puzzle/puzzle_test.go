package puzzle_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"tilewise/internal/learn/puzzle"
	"tilewise/internal/testkit/playtest"
)

func TestAPuzzlesTextIsReadBackAndABadOneRefused(t *testing.T) {
	const board = "2,0,0,0/0,0,0,0/4,0,0,0/512,8,0,0"
	const text = board + " up"
	assert.Equal(t, text, playtest.Puzzle(t, text).String())
	for _, bad := range []string{"", "up", board, board + " sideways", board + " left"} {
		_, err := puzzle.Parse(bad)
		assert.Error(t, err, bad)
	}
}

func TestAHomeIsFoundAndAMirrorKeepsItsCorner(t *testing.T) {
	written := playtest.Puzzle(t, "0,0,0,0/0,0,0,0/4,0,0,0/512,64,8,0 up")
	for home := range puzzle.Homes {
		shown := written.Turned(home.Symmetry())
		seen, found := puzzle.HomeOf(shown.Board.Grid())
		assert.True(t, found)
		assert.Equal(t, home, seen)
		onOtherEdge := home ^ puzzle.InColumn
		assert.Equal(t, written.Turned(onOtherEdge.Symmetry()), shown.Mirrored())
	}
	_, found := puzzle.HomeOf(playtest.Board(t, "0,0,0,0/0,0,0,0/0,0,0,0/4,512,0,0"))
	assert.False(t, found)
}

func TestHomesKeepTheNumbersThatSavedReviewsHold(t *testing.T) {
	for number, board := range []string{
		"0,0,0,0/0,0,0,0/0,0,0,0/8,4,0,0",
		"0,0,0,0/0,0,0,0/4,0,0,0/8,0,0,0",
		"0,0,0,0/0,0,0,0/0,0,0,0/0,0,4,8",
		"0,0,0,0/0,0,0,0/0,0,0,4/0,0,0,8",
		"8,4,0,0/0,0,0,0/0,0,0,0/0,0,0,0",
		"8,0,0,0/4,0,0,0/0,0,0,0/0,0,0,0",
		"0,0,4,8/0,0,0,0/0,0,0,0/0,0,0,0",
		"0,0,0,8/0,0,0,4/0,0,0,0/0,0,0,0",
	} {
		home, _ := puzzle.HomeOf(playtest.Board(t, board))
		assert.Equal(t, puzzle.Home(number), home, board)
	}
}
