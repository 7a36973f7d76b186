//go:build linux && !ci

package e2e

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/playtest"
)

// position is one that the player had, until the key that was pressed at left.
type position struct {
	saved
	left time.Time
}

// killInPlay kills the app at random moments of moves and undos, the first of which rewrite the whole file.
// It checks that each start goes on from a position that the player had, and returns the age of the oldest.
func killInPlay(tb testing.TB, kills int) (oldest time.Duration) {
	p, model, random := newDisplay(tb).probe(), playtest.Dealt(tb, 6, 1), rand.New(rand.NewPCG(2, 2))
	h := p.newHome()
	h.configure("board: {size: 6}")
	a := h.open("--seed", "1")
	h.expect(model)
	for range kills {
		var had []position
		for i := range 1 + random.IntN(40) {
			had = append(had, position{savedOf(model), time.Now()})
			if key := "LDRU"[i%4]; random.IntN(8) > 0 || model.Record().Cursor == 0 {
				p.press(key)
				follow(model, string(key))
			} else {
				p.press(undoKey)
				model.Undo()
			}
			// GLFW takes two presses of a key in one millisecond for one.
			time.Sleep(max(time.Millisecond, time.Duration(random.IntN(20_000))*time.Microsecond))
		}
		killed := time.Now()
		had = append(had, position{savedOf(model), killed})
		a.kill()

		a = h.open()
		found := h.show()
		found.Best = 0
		slices.Reverse(had)
		i := slices.IndexFunc(had, func(p position) bool { return p.saved == found })
		require.GreaterOrEqual(tb, i, 0, "the player never had %v", found)
		oldest = max(oldest, killed.Sub(had[i].left))

		var err error
		model, err = playtest.Current(h.dir, "")
		require.NoError(tb, err)
	}
	a.play(model, "LDRU")
	h.expect(model)
	assert.NoDirExists(tb, filepath.Join(h.dir, "damaged"))
	return oldest
}

func TestAfterAKillTheGameOpensOnAPositionThatThePlayerHad(t *testing.T) { killInPlay(t, 6) }

func BenchmarkKills(b *testing.B) {
	for b.Loop() {
		b.ReportMetric(killInPlay(b, 200).Seconds()*1000, "oldest-ms")
	}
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
