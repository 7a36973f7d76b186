//go:build linux && !ci

package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/stretchr/testify/require"

	"tilewise/logic/grid"
	"tilewise/logic/play"
)

// home is a folder of settings and games, and the program that uses it.
type home struct {
	*display
	program, dir string
}

func (d *display) newHome() *home {
	if *packaged != "" {
		return &home{d, *packaged, d.tb.TempDir()}
	}
	return &home{d, build(d.tb, "tilewise", ""), d.tb.TempDir()}
}

func (h *home) tilewise(args ...string) *exec.Cmd {
	return h.command(h.program, append([]string{"--config", filepath.Join(h.dir, "config.yaml"), "--data-dir", h.dir}, args...)...)
}

func (h *home) configure(text string) {
	require.NoError(h.tb, os.WriteFile(filepath.Join(h.dir, "config.yaml"), []byte(text), 0o600))
}

// saved is what `tilewise show` says of a game.
type saved struct {
	Board       string
	Score, Best int64
	Moves       int
}

func savedOf(model *play.Game) saved {
	return saved{Board: model.Record().Board, Score: model.Record().Score, Moves: model.Record().Cursor}
}

func (h *home) show() (game saved) {
	if output, err := h.tilewise("show", "--json").Output(); err == nil {
		require.NoError(h.tb, json.Unmarshal(output, &game))
	}
	return game
}

// expect waits until the saved game is where the model is.
func (h *home) expect(model *play.Game) {
	h.tb.Helper()
	want := savedOf(model)
	var got saved
	for deadline := time.Now().Add(patience); got != want && time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		got = h.show()
		got.Best = 0
	}
	require.Equal(h.tb, want, got)
}

// app is an open window.
type app struct {
	*home
	cmd *exec.Cmd
	id  string
}

func (h *home) open(args ...string) *app {
	h.tb.Helper()
	return h.start(h.tilewise(args...))
}

func (h *home) start(cmd *exec.Cmd) *app {
	h.tb.Helper()
	a := &app{home: h, cmd: cmd}
	h.background(a.cmd)
	a.id = h.windowOf("--pid", fmt.Sprint(a.cmd.Process.Pid))
	a.focus()
	return a
}

func (a *app) focus() { a.xdo("windowactivate --sync " + a.id) }

func (a *app) kill() {
	require.NoError(a.tb, a.cmd.Process.Kill())
	_ = a.cmd.Wait()
}

func (a *app) keys(names string) { a.xdo("key --delay 2 " + names) }

func (a *app) resize(width, height int) {
	a.xdo(fmt.Sprintf("windowmove %s 0 0 windowsize --sync %[1]s %d %d", a.id, width, height))
	a.still()
}

// look returns a digest of the window's pixels.
func (a *app) look() string { return a.run("import", "-window", a.id, "-format", "%#", "info:") }

// still waits until nothing in the window moves.
func (a *app) still() {
	previous := ""
	a.await("a still window", func() bool {
		time.Sleep(200 * time.Millisecond)
		latest := a.look()
		same := latest == previous
		previous = latest
		return same
	})
}

func (a *app) pointer(x, y int) string {
	return fmt.Sprintf(" mousemove --window %s %d %d ", a.id, x, y)
}

// drag returns the xdotool commands of one gesture.
func (a *app) drag(x, y, dx, dy int) string {
	const steps = 4
	line := a.pointer(x, y) + "sleep 0.03 mousedown 1"
	for step := 1; step <= steps; step++ {
		line += " sleep 0.02" + a.pointer(x+dx*step/steps, y+dy*step/steps)
	}
	return line + "sleep 0.02 mouseup 1 "
}

// follow plays moves, written as UDLR, on the model. It passes over the blocked ones, as the app does.
func follow(model *play.Game, moves string) {
	for _, letter := range moves {
		_, _ = model.Play(grid.Move{Dir: grid.Direction(strings.IndexRune("UDLR", letter))})
	}
}

var arrowKeys = strings.NewReplacer("U", "Up ", "D", "Down ", "L", "Left ", "R", "Right ")

// play presses the arrows for moves, and follows them on the model.
func (a *app) play(model *play.Game, moves string) {
	a.keys(arrowKeys.Replace(moves))
	follow(model, moves)
}
