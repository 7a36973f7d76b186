package play

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/logic/grid"
	"tilewise/logic/twenty48"
)

func TestPlayStopsAtTheLimit(t *testing.T) {
	start := Start{Board: "0,0,0,0/0,2,0,0/0,0,0,0/0,0,0,0"}
	game, err := New(Setup{Rules: Rules2048(twenty48.Standard(4)), Seed: 1, Start: start}, "")
	require.NoError(t, err)
	game.weight = grid.MaxMoves - 1

	_, err = game.Play(grid.Move{Dir: grid.Left})
	require.NoError(t, err)
	_, err = game.Play(grid.Move{Dir: grid.Right})
	require.ErrorIs(t, err, grid.ErrTooMany)
	assert.Len(t, game.record.Moves, 1)

	game.Undo()
	_, err = game.Play(grid.Move{Dir: grid.Up})
	assert.NoError(t, err, "a move that replaces another takes no more room")
}
