//go:build linux && !ci

package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/jezek/xgb/xproto"
	"github.com/stretchr/testify/require"

	"tilewise/logic/grid"
	"tilewise/logic/play"
)

// mostUnevenness is the pixels by which rounding and shadows may make two margins differ.
const mostUnevenness = 3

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
	places := []string{"--config", filepath.Join(h.dir, "config.yaml"), "--data-dir", h.dir}
	return h.command(h.program, append(places, args...)...)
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

func (h *home) show(flags ...string) (game saved) {
	if output, err := h.tilewise(append([]string{"show", "--json"}, flags...)...).Output(); err == nil {
		require.NoError(h.tb, json.Unmarshal(output, &game))
	}
	return game
}

// expect waits until the saved game is where the model is.
func (h *home) expect(model *play.Game) {
	h.tb.Helper()
	want := savedOf(model)
	var got saved
	eventually(func() bool {
		got = h.show()
		got.Best = 0
		return got == want
	})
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
	a := h.start(h.tilewise(args...))
	a.awaitLayout("")
	return a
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

func (a *app) quit() {
	a.keys("ctrl+q")
	require.NoError(a.tb, a.cmd.Wait())
}

func (a *app) keys(names string) { a.xdo("key --delay 2 " + names) }

func (a *app) resize(width, height int) {
	a.xdo(fmt.Sprintf("windowmove %s 0 0 windowsize --sync %[1]s %d %d", a.id, width, height))
	a.awaitLayout(fmt.Sprintf("%dx%d", width, height))
}

// awaitLayout waits until a game is drawn to fit the window, at a size such as 400x700 or with "" at any.
// It then has even margins, or a scene from side to side, which an empty window and a smaller picture have not.
func (a *app) awaitLayout(size string) {
	a.tb.Helper()
	a.await("a game drawn to fit the window "+size, func() bool {
		var drawnSize string
		var width, inkWidth, inkHeight, left, top int
		// The fuzz passes over the faint edge of a tip's shadow, which lies in the margin.
		found, _ := a.command("convert", "x:"+a.id, "-fuzz", "2%", "-format", "%wx%h %w %@", "info:").Output()
		_, err := fmt.Sscanf(string(found), "%s %d %dx%d+%d+%d", &drawnSize, &width, &inkWidth, &inkHeight, &left, &top)
		right := width - left - inkWidth
		even := left > 0 && top > 0 && max(left-right, right-left) <= mostUnevenness
		isScene := inkWidth == width && inkHeight > 0
		return err == nil && (even || isScene) && strings.HasPrefix(drawnSize, size)
	})
}

// look returns a digest of the window's pixels.
func (a *app) look() string { return a.run("import", "-window", a.id, "-format", "%#", "info:") }

// backgroundColour returns the colour of the window's corner, in hexadecimal.
func (a *app) backgroundColour() string {
	return a.run("import", "-window", a.id, "-depth", "8", "-format", "%[hex:p{2,2}]", "info:")
}

// awaitChange does something, and waits until the window looks different.
func (a *app) awaitChange(do func()) {
	a.tb.Helper()
	before := a.look()
	do()
	a.await("a change in the window", func() bool { return a.look() != before })
}

func (a *app) pointer(x, y int) string {
	return fmt.Sprintf(" mousemove --window %s %d %d ", a.id, x, y)
}

// input runs xdotool, and waits until the window has read what that sent.
func (a *app) input(line string) {
	a.xdo(line)
	a.probe().ping(a.window())
}

func (a *app) window() xproto.Window {
	id, err := strconv.ParseUint(a.id, 10, 32)
	require.NoError(a.tb, err)
	return xproto.Window(id)
}

func (a *app) click(x, y int) {
	a.input(a.pointer(x, y))
	a.input("click 1")
}

// drag lets the window read each step, as Fyne keeps only the last of the moves in one frame.
func (a *app) drag(x, y, dx, dy int) {
	const steps = 4
	a.input(a.pointer(x, y))
	a.input("mousedown 1")
	for step := 1; step <= steps; step++ {
		a.input(a.pointer(x+dx*step/steps, y+dy*step/steps))
	}
	a.input("mouseup 1")
}

// hold keeps a key down until the server has repeated it so many times.
func (a *app) hold(key string, repeats int) {
	presses := a.probe().countPresses(a.window())
	a.xdo("keydown " + key)
	a.await("the key's repeats", func() bool { return presses() > repeats })
	a.xdo("keyup " + key)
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
