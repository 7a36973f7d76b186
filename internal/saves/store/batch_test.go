package store_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/storage"
	"tilewise/internal/saves/copies"
	"tilewise/internal/saves/store"
	"tilewise/internal/testkit/faulty"
	"tilewise/internal/testkit/playtest"
)

func TestManyReplaysCostOneLookAtTheSavedGames(t *testing.T) {
	const saved, replays = 1000, 10
	dir, files := t.TempDir(), faulty.Over(storage.System())
	playtest.Fill(t, dir, saved)
	st := store.Open(files, dir, nil)
	batch := st.NewBatch()
	batch.Look()
	oneLook := files.Calls()
	for seed := range uint64(replays) {
		replay := playtest.Replay(t, playtest.PlayOn(t, playtest.Dealt(t, 4, saved+seed), 30))
		for _, want := range []copies.Joined{copies.Added, copies.Known} {
			_, joined, err := batch.AddReplay(replay)
			require.NoError(t, err)
			require.Equal(t, want, joined)
		}
	}
	require.NoError(t, st.Close())
	assert.Less(t, files.Calls()-oneLook, saved)
}
