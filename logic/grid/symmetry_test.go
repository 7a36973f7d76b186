package grid_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/twenty48"
)

func TestSymmetriesKeepTheirNumbers(t *testing.T) {
	var images []int
	for s := range grid.Symmetries {
		images = append(images, s.Index(1, 4))
	}
	assert.Equal(t, []int{1, 13, 2, 14, 4, 7, 8, 11}, images)
}

func TestATurnedMoveDoesTheSameOnTheTurnedBoard(t *testing.T) {
	for size := 4; size <= 6; size++ {
		board := playtest.PlayOn(t, playtest.Dealt(t, size, 1), 40).State().Board()
		seen := map[grid.Board]bool{}
		for s := range grid.Symmetries {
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
