package records

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/storage"
	"tilewise/internal/saves/learning"
	"tilewise/internal/saves/recordfile"
	"tilewise/internal/saves/store"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/play"
	"tilewise/logic/review"
)

// save plays some moves, the last of them the solver's if it is to help.
func save(tb testing.TB, st *store.Store, game *play.Game, moves int, solverHelps bool) {
	tb.Helper()
	for i := range moves {
		commit := game.Play
		if solverHelps && i == moves-1 {
			commit = game.PlayForSolver
		}
		_, err := commit(playtest.Legal(game.State())[0])
		require.NoError(tb, err)
	}
	_, err := st.NewBatch().Add(&recordfile.Replayed{Game: game})
	require.NoError(tb, err)
}

func newStore(tb testing.TB) *store.Store {
	tb.Helper()
	st := store.Open(&storage.Memory{}, "data", nil)
	tb.Cleanup(func() { require.NoError(tb, st.Close()) })
	return st
}

func TestTheTable(t *testing.T) {
	st, friend, undone := newStore(t), playtest.Dealt(t, 4, 2), playtest.Dealt(t, 4, 1)
	friend.SetIdentity("friend-1", "Zoë", play.Friend)
	save(t, st, friend, 60, false)
	save(t, st, undone, 40, false)
	time.Sleep(time.Millisecond) // Times in records are in milliseconds.
	undone.Undo()
	undone.Seek(3)
	save(t, st, undone, 0, false)
	require.NoError(t, st.PutReview(undone.Record().ID, learning.Review{Accuracy: 61, Method: review.Method, Moves: 40, Score: undone.Best()}))
	require.NoError(t, st.PutReview(friend.Record().ID, learning.Review{Accuracy: 99, Method: review.Method, Moves: 10}))
	save(t, st, playtest.Dealt(t, 4, 3), 90, true)
	save(t, st, playtest.Typed(t, "1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,0"), 1, false)
	save(t, st, playtest.Dealt(t, 4, 4), 0, false)
	save(t, st, playtest.Dealt(t, 5, 1), 5, false)

	table := Load(t.Context(), st).Of(play.Twenty48, play.SizeSlot(4))
	type line struct {
		origin          play.Origin
		moves           int
		assisted, apart bool
	}
	var lines []line
	for _, e := range table {
		lines = append(lines, line{e.Origin, e.Moves, e.Assisted, e.Apart})
	}
	assert.Equal(t, []line{{play.Friend, 60, false, false}, {play.Fresh, 40, true, false}, {play.Typed, 1, false, true}, {play.Fresh, 90, true, true}}, lines)
	assert.Nil(t, table[0].Accuracy, "the game has gone on since its review")
	assert.Equal(t, int64(2048), table[2].TopTile)
	assert.Equal(t, int64(32), table[1].TopTile, "the tile of the line's end, not of the cursor")
	assert.Equal(t, new(61.0), table[1].Accuracy)
	assert.Zero(t, table.Stats().Games, "a game of 40 moves is no real one")
}

// BenchmarkLoad reads a table of 10,000 games.
func BenchmarkLoad(b *testing.B) {
	dir := b.TempDir()
	playtest.Fill(b, dir, 10_000)
	st := store.Open(storage.System(), dir, nil)
	defer func() { require.NoError(b, st.Close()) }()
	for b.Loop() {
		require.Len(b, Load(context.Background(), st), 10_000)
	}
}
