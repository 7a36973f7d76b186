package play_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/match3"
	"tilewise/logic/play"
)

func TestInALevelAWinBeatsAHigherScore(t *testing.T) {
	won, lost := play.Outcome{Score: 1, Won: true}, play.Outcome{Score: 2}
	assert.True(t, play.RulesMatch3(match3.Rules{}).Prefers(won, lost))
	assert.True(t, playtest.Dealt(t, 4, 1).Record().Rules.Prefers(lost, won))
}

func TestALineThatBeatsALoweredBestIsKept(t *testing.T) {
	game := playtest.Dealt(t, 4, 1)
	game.Follow("", 10_000)
	game.SetSlotBest(0)
	for range 20 {
		_, err := game.Play(playtest.Legal(game.State())[0])
		require.NoError(t, err)
	}
	line := game.BestLine()
	game.Seek(0)
	_, err := game.Play(playtest.Legal(game.State())[1])
	require.NoError(t, err)
	assert.Equal(t, line, game.BestLine())
	assert.Equal(t, game.Best(), game.Along(line).Best())
}

func TestAnAdoptedGameIsItsNewPlayers(t *testing.T) {
	game := playtest.Dealt(t, 4, 1)
	game.SetIdentity("friend-1", "Zoë", play.Friend)
	game.Adopt("")
	assert.Empty(t, game.Record().Player)
	assert.False(t, game.Record().Ranked())
}
