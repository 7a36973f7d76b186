package play_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/given"
	"tilewise/logic/grid"
	"tilewise/logic/play"
)

func TestGivenTilesPlayAndLookAsTheDiceGaveThem(t *testing.T) {
	for size := 4; size <= 6; size++ {
		seeded := playtest.PlayOn(t, playtest.Dealt(t, size, 1), 200)
		replay := playtest.Replay(t, seeded)
		for n, move := range seeded.Record().Moves {
			require.Equal(t, grid.Play(seeded.At(n), move), grid.Play(replay.At(n), move))
		}
		assert.Equal(t, seeded.Record().Outcome, replay.Record().Outcome)
		assert.Zero(t, replay.Best())
	}
}

func TestABranchKeepsTheTilesSoFarAndGetsFreshDice(t *testing.T) {
	replay := playtest.Replay(t, playtest.PlayOn(t, playtest.Dealt(t, 4, 1), 60))
	for _, at := range []int{0, 30, 60} {
		ends := map[string]bool{}
		for range 5 {
			branch := replay.Branch(at, "")
			assert.Equal(t, replay.At(at).String(), branch.State().String())
			assert.Equal(t, at, given.Turns(branch.Record().Given).Len())
			ends[playtest.PlayOn(t, branch, 20).State().String()] = true
			assert.False(t, branch.Record().Ranked())

			again := branch.Branch(at+5, "")
			assert.Equal(t, branch.At(at+5).String(), again.State().String(), "the dice's own tiles stay too")
			_, err := play.Restore(again.Record().Clone())
			require.NoError(t, err)
		}
		assert.Greater(t, len(ends), 1)
	}
}

func TestAnotherMoveAfterAnUndoIsLeftToTheDice(t *testing.T) {
	game := playtest.Replay(t, playtest.PlayOn(t, playtest.Dealt(t, 4, 1), 60)).Branch(60, "")
	game.Seek(10)
	_, err := game.Play(playtest.Legal(game.State())[1])
	require.NoError(t, err)
	playtest.PlayOn(t, game, 40)
	restored, err := play.Restore(game.Record().Clone())
	require.NoError(t, err)
	assert.Equal(t, game.State().String(), restored.State().String())
	assert.Len(t, restored.Record().Moves, 51)
}
