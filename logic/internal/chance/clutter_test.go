package chance

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/internal/wideboard"
)

func boardOf(t *testing.T, text string) *wideboard.Board {
	t.Helper()
	return new(wideboard.Of(new(playtest.Board(t, text))))
}

func (in *Inputs) rows() (rows []int) {
	for _, term := range in.Terms {
		rows = append(rows, int(term.Row))
	}
	return rows
}

func TestTwinsAreNearEqualTilesOf8OrMore(t *testing.T) {
	row := func(tile, down, across int) int { return (tile*twinReach+down)*twinReach + across }
	var in Inputs
	in.describeTwins(boardOf(t, "64,4,4,8,64/0,8,0,0,0/0,0,0,0,4096/0,0,0,0,4096/0,0,0,0,8192"), 5)
	assert.Equal(t, []int{row(3, 1, 2), row(largeTileCodes-1, 1, 0)}, in.rows())
}

func TestAPitIsLowerThanAllItsNeighbours(t *testing.T) {
	row := func(tile, depth int) int { return tile*pitDepths + depth - 1 }
	var in Inputs
	in.describePits(boardOf(t, "2,512,16,16,16/256,64,16,4,16/0,0,0,16,0/0,0,0,0,0/0,0,0,0,0"), 5)
	assert.Equal(t, []int{row(1, pitDepths), row(2, 2)}, in.rows())
}
