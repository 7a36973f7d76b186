package storage

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAGoodFileIsUntouchedByAWriteThatFindsNoRoom(t *testing.T) {
	// It holds for all files of this process, so it leaves room for the test's own.
	const room = 8 << 20
	var before syscall.Rlimit
	require.NoError(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &before))
	require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: room, Max: before.Max}))
	defer func() { require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &before)) }()

	dir, tooMuch := t.TempDir(), make([]byte, room+1)
	good := filepath.Join(dir, "good")
	require.NoError(t, Export(good, []byte("good")))
	assert.ErrorIs(t, Export(good, tooMuch), ErrFull)
	assert.ErrorIs(t, System().Replace(good, tooMuch), ErrFull)
	assert.ErrorIs(t, System().Append(good, 4, tooMuch), ErrFull)
	assert.Equal(t, "good", text(t, System(), good))
	assert.Equal(t, []string{"good"}, names(t, System(), dir))
}

func TestAnExportKeepsALinkAModeAndADevice(t *testing.T) {
	dir := t.TempDir()
	file, link := filepath.Join(dir, "file"), filepath.Join(dir, "link")
	require.NoError(t, os.WriteFile(file, nil, 0o600))
	require.NoError(t, os.Chmod(file, 0o664))
	require.NoError(t, os.Symlink(file, link))
	require.NoError(t, Export(link, []byte("new")))
	assert.Equal(t, "new", text(t, System(), file))
	info, err := os.Stat(file)
	require.NoError(t, err)
	assert.EqualValues(t, 0o664, info.Mode())

	pipe := filepath.Join(dir, "pipe")
	require.NoError(t, syscall.Mkfifo(pipe, 0o600))
	go func() { assert.NoError(t, Export(pipe, []byte("through"))) }()
	assert.Equal(t, "through", text(t, System(), pipe))

	require.NoError(t, os.Chmod(file, 0o400))
	assert.ErrorIs(t, Export(file, nil), ErrForbidden)
}
