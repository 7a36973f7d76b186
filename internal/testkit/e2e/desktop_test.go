//go:build linux && !ci

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
)

func TestPlayKillReopenUndo(t *testing.T) {
	h, model := newDisplay(t).newHome(), playtest.Dealt(t, 4, 1)
	a := h.open("--seed", "1")
	assert.Contains(t, a.xdo("getwindowname "+a.id), "Tilewise")
	a.play(model, "DRUL")
	h.expect(model)
	a.kill()

	a = h.open()
	a.keys("ctrl+z ctrl+z ctrl+z ctrl+y")
	model.Seek(2)
	h.expect(model)
	assert.Equal(t, model.Best(), h.show().Best)

	a.keys("ctrl+n ctrl+z ctrl+shift+z ctrl+z")
	a.play(model, "L")
	a.keys("ctrl+q")
	require.NoError(t, a.cmd.Wait())
	assert.Equal(t, model.Record().Board, h.show().Board, "quitting saves at once")
}

func TestKeysTwoMillisecondsApartAreAllPlayed(t *testing.T) {
	h, model := newDisplay(t).newHome(), playtest.Dealt(t, 6, 5)
	h.open("--seed", "5", "--size", "6").play(model, strings.Repeat("LDRU", 50))
	h.expect(model)
}

func TestAHeldKeyIsOneMoveAndAHeldUndoStopsAtTheStart(t *testing.T) {
	h, model := newDisplay(t).newHome(), playtest.Dealt(t, 4, 2)
	older := h.open("--seed", "1")
	older.keys("Down Right ctrl+q")
	require.NoError(t, older.cmd.Wait())

	a := h.open("--seed", "2")
	a.play(model, "LDRU")
	a.xdo("keydown ctrl")
	a.hold("z", 12)
	a.xdo("keyup ctrl")
	a.hold("Right", 6)
	model.Seek(0)
	follow(model, "R")
	a.play(model, "D")
	h.expect(model)
}

func TestTheSameKeysWorkOnEveryLayout(t *testing.T) {
	h, model := newDisplay(t).newHome(), playtest.Dealt(t, 6, 1)
	const wasd, keypad = "25 38 39 40 ", "80 83 88 85 " // X11's key codes, for up, left, down and right
	args := []string{"--seed", "1", "--size", "6"}
	for _, layout := range []string{"us", "fr", "ru"} {
		h.run("setxkbmap", layout)
		a := h.open(args...)
		a.keys(wasd + "Caps_Lock " + wasd + "Caps_Lock Tab " + keypad + "Num_Lock " + keypad + "Num_Lock 45 43 44 46")
		follow(model, strings.Repeat("ULDR", 5))
		h.expect(model)

		undo := map[string]string{"us": "52", "fr": "25", "ru": "52"}[layout]
		a.xdo("keydown ctrl key " + undo + " keyup ctrl")
		model.Undo()
		h.expect(model)
		a.kill()
		args = []string{"--size", "6"}
	}
}

func TestADragBelowTheBoardIsOneMove(t *testing.T) {
	h, model := newDisplay(t).newHome(), playtest.Dealt(t, 4, 1)
	a := h.open("--seed", "1")
	a.resize(360, 800)
	a.drag(40, 785, 280, 0)
	follow(model, "R")
	a.play(model, "U")
	h.expect(model)
}

func TestASecondWindowLosesNothing(t *testing.T) {
	h, model := newDisplay(t).newHome(), playtest.Dealt(t, 4, 1)
	first := h.open("--seed", "1")
	first.play(model, "DR")
	h.expect(model)
	h.open().play(model, "UL")
	h.expect(model)
	first.focus()
	first.play(model, "DR")
	h.expect(model)
	records, err := filepath.Glob(filepath.Join(h.dir, "games", "*"))
	require.NoError(t, err)
	assert.Len(t, records, 1)
}

func TestTheWindowOpensAtTheSizeThatItHad(t *testing.T) {
	h := newDisplay(t).newHome()
	a := h.open()
	a.resize(400, 700)
	a.keys("ctrl+q")
	require.NoError(t, a.cmd.Wait())
	h.open().awaitLayout("400x700")
}

func TestSavingTheSettingsRestylesTheWindow(t *testing.T) {
	h := newDisplay(t).newHome()
	a := h.open()
	h.configure("theme: mine\nthemes: {mine: {background: '#00ff00'}}\n")
	h.await("the new background", func() bool { return strings.HasPrefix(a.backgroundColour(), "00FF00") })
}

func TestANameIsTypedAfterAClickInItsField(t *testing.T) {
	h := newDisplay(t).newHome()
	a := h.open()
	a.resize(800, 600)
	a.awaitChange(func() { a.keys("F2") })
	a.click(200, 550)
	a.keys("A l Tab Right")
	h.await("the name and the volume", func() bool {
		text, _ := os.ReadFile(filepath.Join(h.dir, "config.yaml"))
		return strings.Contains(string(text), `player: "Al"`) && strings.Contains(string(text), "volume: 0.6")
	})
}
