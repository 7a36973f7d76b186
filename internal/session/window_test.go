package session

import (
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"tilewise/internal/playtest"
	"tilewise/internal/storage"
	"tilewise/internal/store"
	"tilewise/logic/grid"
	"tilewise/logic/play"
)

// window stands for one running app on a data folder.
type window struct {
	*Session
	t     *testing.T
	files storage.Files
	dir   string

	mu     sync.Mutex
	events []store.Event
}

func openWindow(t *testing.T, dir string, size int) *window {
	t.Helper()
	return openOn(t, storage.System(), dir, size)
}

func openOn(t *testing.T, files storage.Files, dir string, size int) *window {
	t.Helper()
	w := &window{t: t, files: files, dir: dir}
	st := store.Open(files, dir, func(event store.Event) {
		w.mu.Lock()
		defer w.mu.Unlock()
		w.events = append(w.events, event)
	})
	t.Cleanup(func() { _ = st.Close() })
	w.Session = Resume(st, playtest.Dealt(t, size, 1))
	return w
}

// restart opens the folder as a kill would leave it: written, but with nothing closed.
func (w *window) restart() *window {
	w.flush()
	return openOn(w.t, w.files, w.dir, w.game.Record().Rules.Size)
}

func (w *window) flush() { require.NoError(w.t, w.store.Flush()) }

func (w *window) move(n int) {
	for range n {
		require.NoError(w.t, w.Play(playtest.Legal(w.game.State())[0]))
	}
}

// moveOtherwise plays a move that move would not.
func (w *window) moveOtherwise() {
	require.NoError(w.t, w.Play(playtest.Legal(w.game.State())[1]))
}

func (w *window) board() grid.Board { return w.Snapshot().Transition.Result() }

func (w *window) path() string {
	return filepath.Join(w.dir, "games", string(w.journal.ID())+".tilewise")
}

func (w *window) told() (kinds []store.EventKind) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, event := range w.events {
		kinds = append(kinds, event.Kind)
	}
	return kinds
}

func (w *window) records() map[play.ID]*play.Record {
	w.flush()
	paths, err := filepath.Glob(filepath.Join(w.dir, "games", "*"))
	require.NoError(w.t, err)
	records := map[play.ID]*play.Record{}
	for _, path := range paths {
		game, err := playtest.Read(path)
		require.NoError(w.t, err)
		records[game.Record().ID] = game.Record()
	}
	return records
}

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
