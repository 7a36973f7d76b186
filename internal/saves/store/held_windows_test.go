package store_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/storage"
	"tilewise/internal/testkit/playtest"
)

func TestQuittingWaitsForAReaderThatHoldsTheFiles(t *testing.T) {
	w := openWindow(t, t.TempDir(), 4)
	w.flush()
	for _, path := range []string{w.path(), filepath.Join(w.dir, "index.json")} {
		reader, err := os.Open(path)
		require.NoError(t, err)
		time.AfterFunc(storage.Patience/4, func() { reader.Close() })
	}
	w.move(9)
	w.Begin(playtest.Dealt(t, 4, 2))
	w.move(3)
	w.quit()

	again := openWindow(t, w.dir, 4)
	assert.Equal(t, w.board(), again.board())
	assert.Equal(t, []int{9, 3}, again.table())
	assert.Empty(t, w.told())
}
