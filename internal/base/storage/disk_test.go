//go:build !js

package storage

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func eachKind(t *testing.T, test func(t *testing.T, files Files, dir string)) {
	for name, files := range map[string]Files{
		"disk":             System(),
		"memory":           &Memory{},
		"memory over disk": &Memory{Under: System()},
	} {
		t.Run(name, func(t *testing.T) { test(t, files, filepath.Join(t.TempDir(), "new", "folder")) })
	}
}

func TestMemoryNeverChangesWhatIsUnderIt(t *testing.T) {
	dir := t.TempDir()
	a, b := filepath.Join(dir, "a"), filepath.Join(dir, "b")
	require.NoError(t, os.WriteFile(a, []byte("one"), 0o600))
	over := &Memory{Under: System()}
	require.NoError(t, over.Append(a, 3, []byte(" two")))
	require.NoError(t, over.Rename(a, b))
	assert.Equal(t, "one two", text(t, over, b))
	assert.Equal(t, []string{"b"}, names(t, over, dir))
	assert.Equal(t, "one", text(t, System(), a))
	assert.Equal(t, []string{"a"}, names(t, System(), dir))
}

func TestAFailureIsInAPlayersWords(t *testing.T) {
	dir := t.TempDir()
	_, err := System().Read(dir, 100)
	assert.ErrorIs(t, err, errFolder)
	assert.ErrorIs(t, Export(dir, nil), errFolder)
	assert.ErrorIs(t, Export(filepath.Join(dir, "no", "file"), nil), errMissing)
}

func TestOnlyWhatHoldsNothingIsWrittenInPlace(t *testing.T) {
	assert.False(t, holdsNothing(0o600))
	assert.False(t, holdsNothing(os.ModeIrregular|0o666), "a file in OneDrive")
	assert.True(t, holdsNothing(os.ModeDevice|os.ModeCharDevice))
	assert.True(t, holdsNothing(os.ModeNamedPipe))
}
