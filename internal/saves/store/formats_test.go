package store_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/records"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/play"
)

// The folder is as the app left it when it was killed in play, and must open whole in every later version.
func TestADataFolderOfFormat1Opens(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS("testdata/format-1")))
	w := openWindow(t, dir, 4)
	assert.Equal(t, "0,2,8,4/0,0,0,4/0,0,2,0/0,0,0,0", w.Snapshot().State.String())
	assert.Equal(t, int64(24), w.Snapshot().Best)
	require.True(t, w.Redo(false))
	assert.Equal(t, int64(24), w.Snapshot().Score)
	for range 8 {
		require.True(t, w.Undo(false))
	}
	assert.Equal(t, "0,0,0,0/0,0,0,0/2,0,4,2/0,2,4,2", w.Snapshot().State.String(), "the game before it")

	level, err := playtest.Current(dir, play.Match3)
	require.NoError(t, err)
	assert.Equal(t, "1", level.Record().Rules.Match3.Level.ID)
	table := records.Load(t.Context(), w.store)
	require.Len(t, table, 2)
	assert.NotNil(t, table[1].OtherAccuracy, "a review by the first method is kept")
	assert.Empty(t, table.Stats().Accuracies, "and is not mixed with today's")
	assert.Empty(t, w.told())
}

// An older version would read on past the times in an edit, and lose them.
func TestARecordStatesFormat3FromItsFirstTimeOn(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS("testdata/format-1")))
	w := openWindow(t, dir, 4)
	w.Undo(false)
	w.flush()
	saved, err := os.ReadFile(w.path())
	require.NoError(t, err)
	assert.Regexp(t, `^\{"format":1,`, string(saved))

	w.moveOtherwise()
	w.flush()
	saved, err = os.ReadFile(w.path())
	require.NoError(t, err)
	assert.Regexp(t, `^\{"format":3,.*"times":"(00)+5L"`, string(saved))
}
