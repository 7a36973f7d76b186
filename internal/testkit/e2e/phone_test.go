//go:build linux && !ci

package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"tilewise/internal/base/storage"
	"tilewise/internal/saves/session"
	"tilewise/internal/saves/store"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/play"
)

// pixels turns Fyne's units into those of the phone driver, which draws larger on a desktop.
func pixels(units int) int { return units * 14 / 10 }

// openPhone starts the phone build as a phone would, with no arguments, on a game saved in its own storage.
func (d *display) openPhone(game *play.Game, settings string) *app {
	d.tb.Helper()
	h := &home{d, build(d.tb, "tilewise", "mobile"), filepath.Join(d.tb.TempDir(), "fyne-test", "dev.tilewise.app")}
	require.NoError(d.tb, os.MkdirAll(h.dir, 0o700))
	h.configure(settings)
	st := store.Open(storage.System(), h.dir, nil)
	session.Start(st, game).Close()
	require.NoError(d.tb, st.Close())

	a := &app{home: h, cmd: d.command(h.program)}
	a.cmd.Env = append(a.cmd.Env, "TMPDIR="+filepath.Dir(filepath.Dir(h.dir))) // Where Fyne puts the storage of a simulated phone.
	d.background(a.cmd)
	a.id = d.windowOf("--name", "^App$")
	a.awaitLayout("")
	return a
}

// flick makes a gesture, in Fyne's units, that is still moving when the finger lifts.
func (a *app) flick(x, y, dx, dy int) {
	at := func(step int) string { return a.pointer(pixels(x+dx*step/3), pixels(y+dy*step/3)) }
	a.xdo(at(0) + "mousedown 1" + at(1) + at(2) + at(3) + "mouseup 1")
}

func (a *app) tap(x, y int) { a.xdo(a.pointer(pixels(x), pixels(y)) + "click 1") }

func TestOnAPhoneEachFlickIsOneMove(t *testing.T) {
	model := playtest.Dealt(t, 6, 1)
	a := newDisplay(t).openPhone(model, "board: {size: 6}")
	for _, screen := range [][2]int{{320, 480}, {480, 320}, {360, 800}} {
		a.resize(pixels(screen[0]), pixels(screen[1]))
		a.flick(90, 220, 120, 0)
		follow(model, "R")
		a.expect(model)

		a.flick(150, 190, 0, 90)
		a.flick(200, 220, -120, 0)
		a.flick(200, 220, -120, 0)
		follow(model, "DLL")
		a.expect(model)
	}
}

func TestOnAPhoneTapsReachTheButtonsAndASheetTakesNoMoves(t *testing.T) {
	model := playtest.Dealt(t, 4, 1)
	follow(model, "DR")
	const still = "animation:\n  enabled: false\n" // So that only a tap changes the picture.
	a := newDisplay(t).openPhone(model, still)
	a.resize(pixels(320), pixels(480))
	tap := func(x, y int) { a.awaitChange(func() { a.tap(x, y) }) }
	undo := func() { tap(40, 450) }
	menuOrClose := func() { tap(282, 30) }
	undo()
	model.Undo()
	a.expect(model)

	menuOrClose()
	a.flick(200, 220, -120, 0)
	tap(80, 290)  // Settings
	tap(120, 150) // The second theme
	a.await("the theme to be saved", func() bool {
		text, _ := os.ReadFile(filepath.Join(a.dir, "config.yaml"))
		return string(text) == still+"theme: classic\n"
	})

	menuOrClose()
	menuOrClose()
	undo() // Had the flick been played, this would take back only that.
	model.Undo()
	a.expect(model)
}
