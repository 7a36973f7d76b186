package given_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/refusal"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/given"
	"tilewise/logic/grid"
	"tilewise/logic/twenty48"
)

const emptyRows = "/0,0,0,0/0,0,0,0/0,0,0,0"

func byDice(board twenty48.Board, score int64) (grid.State, error) {
	return twenty48.Edition(twenty48.Version).SetUp(twenty48.Standard(board.Size()), 99, board, score)
}

func begin(t *testing.T, turns given.Turns) (grid.State, error) {
	t.Helper()
	return given.Begin(byDice, twenty48.BoardOf(playtest.Board(t, "2,2,0,0"+emptyRows)), 0, turns)
}

func TestATracedGamePlaysAndLooksAsItDid(t *testing.T) {
	for size := twenty48.MinSize; size <= twenty48.MaxSize; size++ {
		game := playtest.PlayOn(t, playtest.Dealt(t, size, 1), 200)
		moves := game.Record().Moves
		turns := given.Trace(game.At(0), moves)
		require.Equal(t, moves, turns.Moves())
		state, err := given.Begin(byDice, twenty48.BoardOf(game.At(0).Board()), 0, turns)
		require.NoError(t, err)
		for n, move := range moves {
			require.Equal(t, grid.Play(game.At(n), move), grid.Play(state, move))
			state, _ = state.Next(move)
		}
		assert.Equal(t, game.State().Score(), state.Score())
	}
}

func TestOnlyTheGivenMoveGetsTheGivenTile(t *testing.T) {
	start, err := begin(t, "L334")
	require.NoError(t, err)
	next, _ := start.Next(grid.Move{Dir: grid.Left})
	assert.Equal(t, "4,0,0,0/0,0,0,0/0,0,0,0/0,0,0,4", next.String())

	ordinary, err := begin(t, "")
	require.NoError(t, err)
	down := grid.Move{Dir: grid.Down}
	assert.Equal(t, grid.Play(ordinary, down), grid.Play(start, down))
	same, isLegal := start.Next(grid.Move{Dir: grid.Up})
	assert.False(t, isLegal)
	assert.Same(t, start, same)
}

func TestATurnThatCannotBePlayedIsRefusedWithItsNumber(t *testing.T) {
	for second, message := range map[given.Turns]string{
		"L332": "refusal.no_slide",
		"R032": "refusal.taken",
		"R402": "refusal.off_board",
		"R338": "refusal.new_tile",
		"X332": "refusal.given",
		"R33":  "refusal.given",
	} {
		_, err := begin(t, "L102"+second)
		assert.Equal(t, refusal.New(message).Number("Move", 2), err, second)
	}
}

func TestOnlyAPositionBeforeAnyMoveCountsAsDealt(t *testing.T) {
	dealt := playtest.Board(t, "0,4,0,2"+emptyRows)
	want := []given.Tile{
		{At: grid.Cell{Col: 1}, Piece: given.Four},
		{At: grid.Cell{Col: 3}, Piece: given.Two},
	}
	assert.Equal(t, want, given.Dealt(dealt, 0))
	assert.Nil(t, given.Dealt(dealt, 4))
	assert.Nil(t, given.Dealt(playtest.Board(t, "8,2,0,0"+emptyRows), 0))
	assert.Nil(t, given.Dealt(playtest.Board(t, "2,4,2,0"+emptyRows), 0))
}
