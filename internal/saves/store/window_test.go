package store_test

import (
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tilewise/config"
	"tilewise/internal/base/storage"
	"tilewise/internal/saves"
	"tilewise/internal/saves/backup"
	"tilewise/internal/saves/recordfile"
	"tilewise/internal/saves/session"
	"tilewise/internal/saves/store"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/play"
)

// window stands for one running app on a data folder.
type window struct {
	*session.Session
	store *store.Store
	t     *testing.T
	files storage.Files
	dir   string

	mu     sync.Mutex
	events []saves.Event
}

func openWindow(t *testing.T, dir string, size int) *window {
	t.Helper()
	return openOn(t, storage.System(), dir, size)
}

func openOn(t *testing.T, files storage.Files, dir string, size int) *window {
	t.Helper()
	return openWith(t, files, dir, playtest.Dealt(t, size, 1))
}

// openWith resumes the slot of fresh.
func openWith(t *testing.T, files storage.Files, dir string, fresh *play.Game) *window {
	t.Helper()
	w := &window{t: t, files: files, dir: dir}
	st := store.Open(files, dir, func(event saves.Event) {
		w.mu.Lock()
		defer w.mu.Unlock()
		w.events = append(w.events, event)
	})
	t.Cleanup(func() { _ = st.Close() })
	w.store, w.Session = st, session.Resume(st, fresh)
	return w
}

// restart opens the folder as a kill would leave it: written, but with nothing closed.
func (w *window) restart() *window {
	w.flush()
	return openOn(w.t, w.files, w.dir, w.Record().Rules.Size)
}

// quit ends the app in good order.
func (w *window) quit() {
	w.Close()
	require.NoError(w.t, w.store.Close())
}

// catchUp does what a window does when it gets the focus, or hears that its slot has gone on.
func (w *window) catchUp() {
	w.resumeIfOutdated()
	w.store.Refresh()
	w.resumeIfOutdated()
	w.FollowBest()
}

func (w *window) resumeIfOutdated() {
	if w.Outdated() {
		w.Close()
		w.Session = session.Resume(w.store, playtest.Dealt(w.t, w.Record().Rules.Size, w.Record().Seed+1))
	}
}

// backUp returns a backup of the games. Its settings are those of a folder that has none.
func (w *window) backUp() ([]byte, error) {
	data, _, err := backup.Write(w.t.Context(), w.store, noSettings)
	return data, err
}

func (w *window) merge(data []byte) error {
	opened, err := backup.Open(data)
	require.NoError(w.t, err)
	result, err := opened.MergeInto(w.t.Context(), backup.Home{Games: w.store.NewBatch(), Config: noSettings})
	if err == nil {
		require.Empty(w.t, result.Lost)
	}
	return err
}

var noSettings = config.NewSource(filepath.Join("testdata", "none", config.FileName), nil)

// table returns the length of each game that has a move, the longest first.
func (w *window) table() (lengths []int) {
	w.store.Scan(w.t.Context(), func(record *play.Record, _ store.Notes) {
		if len(record.Moves) > 0 {
			lengths = append(lengths, len(record.Moves))
		}
	})
	slices.SortFunc(lengths, func(a, b int) int { return b - a })
	return lengths
}

// saved returns the file of the game in play.
func (w *window) saved() []byte {
	w.flush()
	return get(w.t, w.files, w.path())
}

func (w *window) flush() { require.NoError(w.t, w.store.Flush()) }

func (w *window) move(n int) {
	for range n {
		require.NoError(w.t, w.Play(playtest.Legal(w.Snapshot().State)[0], playtest.Pace))
	}
}

// moveOtherwise plays a move that move would not.
func (w *window) moveOtherwise() {
	require.NoError(w.t, w.Play(playtest.Legal(w.Snapshot().State)[1], playtest.Pace))
}

func (w *window) board() grid.Board { return w.Snapshot().Transition.Result() }

func (w *window) path() string {
	return filepath.Join(w.dir, "games", string(w.ID())+".tilewise")
}

func (w *window) told() (kinds []saves.EventKind) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, event := range w.events {
		kinds = append(kinds, event.Kind)
	}
	return kinds
}

func (w *window) records() map[play.ID]*play.Record {
	w.flush()
	return playtest.Records(w.t, w.dir)
}

func get(t *testing.T, files storage.Files, path string) []byte {
	t.Helper()
	data, err := files.Read(path, recordfile.MaxSize)
	require.NoError(t, err)
	return data
}

func put(t *testing.T, files storage.Files, path string, data []byte) {
	t.Helper()
	require.NoError(t, files.Replace(path, data))
}

func list(t *testing.T, files storage.Files, dir string) []string {
	t.Helper()
	names, err := files.List(dir)
	require.NoError(t, err)
	return names
}

const dataDir = "data"

var (
	gamesDir  = filepath.Join(dataDir, "games")
	sparesDir = filepath.Join(dataDir, "spares")
	indexFile = filepath.Join(dataDir, "index.json")
)

// newMachine opens a window on an empty data folder in memory.
func newMachine(t *testing.T) *window { return openOn(t, &storage.Memory{}, dataDir, 4) }

// twin opens a window on a copy of the data folder, as another machine would after a sync.
func (w *window) twin() *window {
	files := &storage.Memory{}
	w.sendTo(files)
	return openOn(w.t, files, dataDir, w.Record().Rules.Size)
}

// sendTo copies the records and the index over another machine's.
func (w *window) sendTo(files storage.Files) {
	w.flush()
	copyRecords(w.t, w.files, files)
	put(w.t, files, indexFile, get(w.t, w.files, indexFile))
}

func copyRecords(t *testing.T, from, to storage.Files) {
	for _, name := range list(t, from, gamesDir) {
		path := filepath.Join(gamesDir, name)
		put(t, to, path, get(t, from, path))
	}
}

// pause lets the clock move on, as times in records are in milliseconds.
func pause() { time.Sleep(2 * time.Millisecond) }

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(text)
}

func write(t *testing.T, path, text string) {
	t.Helper()
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
}
