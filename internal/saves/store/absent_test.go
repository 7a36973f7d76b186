package store_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/storage"
	"tilewise/internal/learn/progress"
	"tilewise/internal/saves"
	"tilewise/internal/saves/recordfile"
	"tilewise/internal/saves/session"
	"tilewise/internal/saves/store"
	"tilewise/internal/testkit/faulty"
	"tilewise/internal/testkit/playtest"
)

func TestAFolderThatIsMovedAwayIsNamedAndTheBestStays(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "data")
	w := openWindow(t, dir, 4)
	w.move(60)
	best := w.Snapshot().Best
	w.Begin(playtest.Dealt(t, 4, 2))
	w.move(3)
	w.flush()
	w.catchUp()
	require.NoError(t, os.Rename(dir, dir+"-moved"))
	w.move(1)
	w.flush()
	w.catchUp()
	assert.Equal(t, []saves.EventKind{saves.Vanished}, w.told())
	assert.Equal(t, best, w.Snapshot().Best)
	assert.Equal(t, w.board(), w.restart().board())
}

func TestGamesThatAreOnlyInICloudAreNamedAndTheBestStays(t *testing.T) {
	c := newChain(t, 60, 3)
	stub := filepath.Join(gamesDir, "."+filepath.Base(c.paths[0])+".icloud")
	require.NoError(t, c.files.Rename(c.paths[0], stub))
	w := openOn(t, c.files, dataDir, 4)
	w.catchUp()
	assert.Equal(t, []saves.EventKind{saves.OnlineOnly}, w.told())
	assert.Equal(t, c.Snapshot().Best, w.Snapshot().Best)
}

// cloud has every record only online.
type cloud struct {
	storage.Files
	downloads []string
}

func (c *cloud) Stat(path string) (storage.Stamp, error) {
	stamp, err := c.Files.Stat(path)
	stamp.OnlineOnly = strings.HasSuffix(path, recordfile.Extension)
	return stamp, err
}

func (c *cloud) Read(path string, limit int64) ([]byte, error) {
	if strings.HasSuffix(path, recordfile.Extension) {
		c.downloads = append(c.downloads, path)
	}
	return c.Files.Read(path, limit)
}

func TestAStartDownloadsOnlyTheGameInPlay(t *testing.T) {
	chain := newChain(t, 60, 19, 3)
	files := &cloud{Files: chain.files}
	w := openOn(t, files, dataDir, 4)
	w.flush()
	assert.Equal(t, chain.paths[2:], files.downloads)
	assert.Equal(t, chain.Snapshot().Best, w.Snapshot().Best)
	assert.Equal(t, []int{60, 19, 3}, w.table())
	assert.Empty(t, w.told())
}

// refuges has first a place that cannot be written either.
var refuges = []string{filepath.Join(dataDir, "no"), "elsewhere"}

func readOnly(files *faulty.Files) {
	files.Follow(faulty.Plan{Fault: faulty.Fail, Hits: func(method, path string) bool {
		return strings.HasPrefix(path, dataDir) && method != "Read" && method != "Stat" && method != "List"
	}})
}

func openWithRefuges(t *testing.T, files storage.Files) *window {
	w := &window{t: t, files: files, dir: dataDir}
	st := store.Open(files, dataDir, nil)
	t.Cleanup(func() { _ = st.Close() })
	st.UseRefuges(refuges...)
	w.store, w.Session = st, session.Resume(st, playtest.Dealt(t, 4, 1))
	return w
}

// kill cuts a window off from its files, and returns them as the next start finds them.
func kill(files *faulty.Files) *faulty.Files {
	files.Follow(faulty.Plan{PowerCut: true})
	return faulty.Over(files.Files)
}

func TestWhatCannotBeSavedOutlivesAKillAndIsTakenBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		files := faulty.Over(&storage.Memory{})
		w := openWithRefuges(t, files)
		w.move(10)
		w.flush()
		readOnly(files)
		w.move(50)
		time.Sleep(time.Second)
		w.Begin(playtest.Dealt(t, 4, 2))
		w.store.Note(progress.Attempt{At: time.Now(), Task: "a puzzle"})
		for sitting := 1; sitting <= 2; sitting++ {
			w.move(3)
			time.Sleep(250 * time.Millisecond)
			assert.Equal(t, "elsewhere", w.store.Refuge())
			assert.Len(t, list(t, files, "elsewhere"), 3)
			files = kill(files)
			readOnly(files)
			w = openWithRefuges(t, files)
			require.Equal(
				t,
				3*sitting,
				w.Snapshot().Moves,
				"play goes on while the folder is still read-only",
			)
		}

		files = kill(files)
		w = openWithRefuges(t, files)
		w.quit()
		assert.Empty(t, list(t, files, "elsewhere"))
		w = openOn(t, files, dataDir, 4)
		assert.Equal(t, 6, w.Snapshot().Moves)
		assert.Equal(t, []int{60, 6}, w.table())
		assert.Len(t, w.store.Progress(), 1)
		assert.Equal(t, 60, w.undoIntoPrevious())
	})
}

func TestTheRefugeIsEmptiedOnceSavingCatchesUp(t *testing.T) {
	files := faulty.Over(&storage.Memory{})
	w := openWithRefuges(t, files)
	readOnly(files)
	w.move(5)
	require.Error(t, w.store.Flush())
	require.Len(t, list(t, files, "elsewhere"), 1)
	files.Follow(faulty.Plan{})
	w.flush()
	assert.Empty(t, list(t, files, "elsewhere"))
	assert.Empty(t, w.store.Refuge())
}
