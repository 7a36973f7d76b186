package storage

import (
	"io/fs"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func text(t *testing.T, files Files, path string) string {
	t.Helper()
	data, err := files.Read(path, 100)
	require.NoError(t, err)
	return string(data)
}

func names(t *testing.T, files Files, dir string) []string {
	t.Helper()
	listed, err := files.List(dir)
	require.NoError(t, err)
	return listed
}

func TestEachKindOfFilesKeepsThemAlike(t *testing.T) {
	eachKind(t, func(t *testing.T, files Files, dir string) {
		a, b := filepath.Join(dir, "a"), filepath.Join(dir, "b")
		assert.Empty(t, names(t, files, dir))
		_, err := files.Stat(a)
		assert.ErrorIs(t, err, fs.ErrNotExist)
		assert.ErrorIs(t, files.Append(a, 0, []byte("x")), fs.ErrNotExist)
		assert.ErrorIs(t, files.Remove(a), fs.ErrNotExist)

		require.NoError(t, files.Replace(b, []byte("the old one")))
		require.NoError(t, files.Replace(b, []byte("one")))
		require.NoError(t, files.Replace(a, nil))
		require.NoError(t, files.Append(b, 3, []byte(" two")))
		assert.ErrorIs(t, files.Append(b, 3, []byte(" three")), ErrChanged)
		assert.Equal(t, "one two", text(t, files, b))
		stamp, err := files.Stat(b)
		require.NoError(t, err)
		assert.EqualValues(t, 7, stamp.Size)
		_, err = files.Read(b, 6)
		assert.ErrorIs(t, err, ErrTooLarge)
		assert.Equal(t, []string{"a", "b"}, names(t, files, dir))

		moved := filepath.Join(dir, "deeper", "c")
		require.NoError(t, files.Rename(b, moved))
		require.NoError(t, files.Remove(a))
		assert.Equal(t, "one two", text(t, files, moved))
		assert.Empty(t, names(t, files, dir))
	})
}

func TestEachKindOfFilesLocksAndWatches(t *testing.T) {
	eachKind(t, func(t *testing.T, files Files, dir string) {
		t.Parallel()
		lock := filepath.Join(dir, "lock")
		unlock, err := files.Lock(lock)
		require.NoError(t, err)
		_, err = files.Lock(lock)
		assert.ErrorIs(t, err, ErrBusy)
		unlock()
		unlock, err = files.Lock(lock)
		require.NoError(t, err)
		unlock()

		watched, changed := filepath.Join(dir, "watched"), make(chan struct{}, 10)
		targets := func() []string { return []string{watched} }
		stop, err := files.Watch(targets, func() { changed <- struct{}{} })
		require.NoError(t, err)
		defer stop()
		require.NoError(t, files.Replace(watched, nil))
		select {
		case <-changed:
		case <-time.After(time.Minute):
			t.Error("the change was not seen")
		}
	})
}
