package storage

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAFileThatAReaderHoldsIsBusyUntilItLetsGo(t *testing.T) {
	path := filepath.Join(t.TempDir(), "held")
	require.NoError(t, System().Replace(path, []byte("old")))
	reader, err := os.Open(path)
	require.NoError(t, err)
	assert.ErrorIs(t, System().Replace(path, []byte("new")), ErrBusy)
	assert.NoError(t, System().Append(path, 3, []byte("er")))

	time.AfterFunc(Patience/10, func() { reader.Close() })
	require.NoError(t, Export(path, []byte("new")))
	assert.Equal(t, "new", text(t, System(), path))
	assert.Equal(t, []string{"held"}, names(t, System(), filepath.Dir(path)))
}
