//go:build linux && !ci

package e2e

import (
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
)

func TestASittingThatCannotBeSavedOutlivesALogout(t *testing.T) {
	// Under nohup the app would ignore SIGHUP too, and never end. A handler here is not inherited.
	hangUp := make(chan os.Signal, 1)
	signal.Notify(hangUp, syscall.SIGHUP)
	defer signal.Stop(hangUp)

	h, model := newDisplay(t).newHome(), playtest.Dealt(t, 4, 1)
	a := h.open("--seed", "1")
	a.play(model, "DR")
	h.expect(model)
	a.quit()

	// Modes do not stop root, but nobody can lock a folder.
	lock := filepath.Join(h.dir, "lock")
	require.NoError(t, os.Remove(lock))
	require.NoError(t, os.Mkdir(lock, 0o700))
	for _, ending := range []syscall.Signal{syscall.SIGTERM, syscall.SIGHUP, syscall.SIGKILL} {
		a = h.start(h.tilewise())
		a.play(model, "LDRD")
		h.expect(model)
		require.NoError(t, a.cmd.Process.Signal(ending))
		assert.Equal(t, ending == syscall.SIGKILL, a.cmd.Wait() != nil, ending)
	}
	rescued := filepath.Join(strings.TrimPrefix(h.env[1], "HOME="), ".config", "tilewise", "rescued", "*")
	files, _ := filepath.Glob(rescued)
	require.Len(t, files, 1)

	require.NoError(t, os.Remove(lock))
	h.open().quit()
	game, err := playtest.Current(h.dir, "")
	require.NoError(t, err)
	assert.Equal(t, model.Record().Moves, game.Record().Moves)
	files, _ = filepath.Glob(rescued)
	assert.Empty(t, files)
}
