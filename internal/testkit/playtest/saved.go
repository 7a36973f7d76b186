package playtest

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"tilewise/internal/base/storage"
	"tilewise/internal/saves"
	"tilewise/internal/saves/recordfile"
	"tilewise/internal/saves/store"
	"tilewise/logic/play"
)

// Current returns the game that was open last in a data folder, of a kind unless that is "". It fails if
// any file that it meets is not as it should be.
func Current(dir string, kind play.Kind) (*play.Game, error) {
	var troubles error
	st := store.Look(storage.System(), dir, func(event saves.Event) {
		troubles = errors.Join(troubles, event.Err)
	})
	game, _, err := st.Current(kind, "")
	return game, errors.Join(err, st.Close(), troubles)
}

// Read replays a record's file, and refuses one that is not whole.
func Read(path string) (*play.Game, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	file, err := recordfile.Decode(text)
	if err != nil {
		return nil, err
	}
	return file.Game, nil
}

// Records returns all that a data folder has, each read as Read does.
func Records(tb testing.TB, dir string) map[play.ID]*play.Record {
	tb.Helper()
	paths, err := filepath.Glob(filepath.Join(dir, "games", "*"))
	require.NoError(tb, err)
	records := map[play.ID]*play.Record{}
	for _, path := range paths {
		game, err := Read(path)
		require.NoError(tb, err)
		records[game.Record().ID] = game.Record()
	}
	return records
}
