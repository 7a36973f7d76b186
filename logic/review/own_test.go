//go:build !race

package review

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestACyclersGameIsNotBlamedOnItsLastMoveAndHasTheirOwnChances(t *testing.T) {
	game := newLearner(beginners[1], 4, 1).playGames(t, 1)[0]
	byJudge, own := reviewOf(t, game), ownReviewOf(t, game)
	last, _ := byJudge.TurningPoint()
	require.Equal(t, len(own.Moves)-1, last.Move)

	_, turned := own.TurningPoint()
	assert.False(t, turned)
	gamble, _ := own.LastGamble()
	assert.Equal(t, last.Move, gamble.Move)
	assert.InDelta(t, byJudge.Accuracy, own.Accuracy, 0)
	require.Len(t, own.Own, len(own.Moves)+1)
	assert.LessOrEqual(t, own.Own[0].Tile, int64(256))
	assert.Zero(t, own.Own[len(own.Moves)].Points)
}

func TestALostCornerThatKillsLaterIsTheTurningPoint(t *testing.T) {
	l := newLearner(stronger[0], 4, 1)
	game, slip := l.loseCorner(t)
	for !l.isFatal(game, slip) {
		game, slip = l.loseCorner(t)
	}
	report := ownReviewOf(t, game)
	turn, _ := report.TurningPoint()
	assert.Equal(t, slip, turn.Move)
	assert.NotEmpty(t, report.Moves[slip].Why.Reason)
}
