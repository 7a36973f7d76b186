package shell

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAFileThatTheDialogHasOpenedStaysWholeUntilAllIsWritten(t *testing.T) {
	test.NewTempApp(t)
	saveFilesWhole()
	path := filepath.Join(t.TempDir(), "good")
	require.NoError(t, os.WriteFile(path, []byte("old"), 0o600))
	onDisk := func() string {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		return string(text)
	}

	file, err := storage.Writer(storage.NewFileURI(path))
	require.NoError(t, err)
	_, err = file.Write([]byte("new"))
	require.NoError(t, err)
	assert.Equal(t, "old", onDisk())
	require.NoError(t, file.Close())
	assert.Equal(t, "new", onDisk())
}
