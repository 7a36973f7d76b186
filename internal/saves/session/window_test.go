package session

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/storage"
	"tilewise/internal/saves"
	"tilewise/internal/saves/store"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/play"
)

// window stands for one running app. The tests of faults and of sync are in package store.
type window struct {
	*Session
	t   *testing.T
	dir string
}

// openWindow fails the test at any event, as nothing here damages or shares a game.
func openWindow(t *testing.T, dir string, size int) *window {
	t.Helper()
	st := store.Open(storage.System(), dir, func(event saves.Event) { assert.Fail(t, "told", "%+v", event) })
	t.Cleanup(func() { _ = st.Close() })
	return &window{Resume(st, playtest.Dealt(t, size, 1)), t, dir}
}

// restart opens the folder as a kill would leave it: written, but with nothing closed.
func (w *window) restart() *window {
	w.flush()
	return openWindow(w.t, w.dir, w.game.Record().Rules.Size)
}

func (w *window) flush() { require.NoError(w.t, w.store.Flush()) }

func (w *window) move(n int) {
	for range n {
		require.NoError(w.t, w.Play(playtest.Legal(w.game.State())[0], playtest.Pace))
	}
}

// moveOtherwise plays a move that move would not.
func (w *window) moveOtherwise() {
	require.NoError(w.t, w.Play(playtest.Legal(w.game.State())[1], playtest.Pace))
}

func (w *window) board() grid.Board { return w.Snapshot().Transition.Result() }

func (w *window) records() map[play.ID]*play.Record {
	w.flush()
	return playtest.Records(w.t, w.dir)
}
