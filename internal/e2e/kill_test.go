//go:build linux && !ci

package e2e

import (
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/playtest"
)

var kills = flag.Int("kills", 6, "how often to kill the app in play")

func TestAfterAKillTheGameOpensOnAPositionThatThePlayerHad(t *testing.T) {
	h, model, random := newDisplay(t).newHome(), playtest.Dealt(t, 6, 1), rand.New(rand.NewPCG(2, 2))
	h.configure("board: {size: 6}")
	args := []string{"--seed", "1"}
	for range *kills {
		a := h.open(args...)
		args = nil
		a.play(model, "LDRU")
		h.expect(model)
		safe := model.Record().Cursor
		a.play(model, strings.Repeat("LDRU", 1+random.IntN(12)))
		time.Sleep(time.Duration(random.IntN(120)) * time.Millisecond)
		a.kill()

		found := h.show()
		require.GreaterOrEqual(t, found.Moves, safe)
		require.LessOrEqual(t, found.Moves, model.Record().Cursor)
		model.Seek(found.Moves)
		require.Equal(t, model.Record().Board, found.Board)
	}
	assert.NoDirExists(t, filepath.Join(h.dir, "damaged"))
}

func TestACrashLeavesALog(t *testing.T) {
	h := newDisplay(t).newHome()
	a := h.open()
	require.NoError(t, a.cmd.Process.Signal(syscall.SIGABRT))
	require.Error(t, a.cmd.Wait())
	h.open()
	log, err := os.ReadFile(filepath.Join(h.dir, "crash.log"))
	require.NoError(t, err)
	assert.Contains(t, string(log), "goroutine")
}
