package scripted

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/internal/wideboard"
	"tilewise/logic/twenty48"
)

func TestALineIsMeasuredAcrossItsGaps(t *testing.T) {
	line := Line{Tiles: []float64{3, 0, 3, 1, 2}, Index: 1}
	assert.InDelta(t, 1, line.Empties(), 0)
	assert.InDelta(t, 1, line.Pairs(), 0)
	assert.InDelta(t, 3, line.Roughness(), 0)
	assert.InDelta(t, 9+3, line.Uphill(2), 0)
	assert.Equal(t, []float64{2, 1, 3, 0, 3}, line.Winding().Tiles)
	line.IsColumn = true
	assert.Equal(t, []float64{3, 0, 3, 1, 2}, line.Winding().Tiles)
}

func TestAPlayerFollowsItsStyleUnlessItErrs(t *testing.T) {
	likesTheBottomRow := func(line Line) float64 {
		if line.IsColumn || line.Index != 3 {
			return 0
		}
		return -line.Empties()
	}
	b := wideboard.Of(new(playtest.Board(t, "0,0,0,0/0,2,4,0/0,0,0,0/0,0,0,0")))
	random := rand.New(rand.NewPCG(1, 1))
	choicesOf := func(skill Skill) map[grid.Direction]bool {
		player, chosen := New(likesTheBottomRow, skill, 4), map[grid.Direction]bool{}
		for range 100 {
			dir, _, _ := player.Move(b, random)
			chosen[dir] = true
		}
		return chosen
	}
	assert.Equal(t, map[grid.Direction]bool{grid.Down: true}, choicesOf(Skill{}))
	assert.Len(t, choicesOf(Skill{Error: 100}), 4)
}

func TestAPlayerThatLooksAheadMovesLegallyAndShunsASureDeath(t *testing.T) {
	random, survivor := rand.New(rand.NewPCG(2, 2)), playtest.Survivor{FourChance: 0.1}
	var escapes int
	for _, skill := range []Skill{{Lookahead: 1, Error: 50}, {Crowded: 2, Error: 50}} {
		player := New(Line.Empties, skill, 4)
		for range 500 {
			board := playtest.Crowded(random, 4, 10)
			dir, after, isLive := player.Move(wideboard.Of(&board), random)
			require.True(t, isLive)
			want, _ := twenty48.BoardOf(board).Slide(dir)
			require.Equal(t, wideboard.Of(new(want.Grid())), after)

			lives := survivor.Lives(board, dir, 1)
			for other := grid.Up; other <= grid.Right; other++ {
				slid, _ := twenty48.BoardOf(board).Slide(other)
				otherLives := survivor.Lives(board, other, 1)
				require.GreaterOrEqual(t, lives+1e-9, otherLives, twenty48.BoardOf(board))
				if slid.Grid() != board && otherLives < lives {
					escapes++
				}
			}
		}
	}
	assert.Positive(t, escapes)
}

func TestAPlayerHasNoMoveOnceTheGameIsOver(t *testing.T) {
	over := wideboard.Of(new(playtest.Board(t, "2,4,2,4/4,2,4,2/2,4,2,4/4,2,4,2")))
	_, _, isLive := New(Line.Empties, Skill{}, 4).Move(over, rand.New(rand.NewPCG(1, 1)))
	assert.False(t, isLive)
}
