//go:build linux && !ci

package e2e

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
)

func TestAMergeIsSoftRisesWithItsTileAndLetsTheDeviceRest(t *testing.T) {
	const e4, c5, semitone = 329.6, 523.3, 0.05
	h := newDisplay(t).newHome()
	card := h.newCard()
	h.configure("animation: {enabled: false}")
	a := h.open("--board", "2,2,0,16/0,0,0,16/0,0,0,0/0,0,0,0")
	assert.Empty(t, card.recorded(), "before the first sound")

	for key, pitch := range map[string]float64{"Left": e4, "Down": c5} {
		heard := card.hear(func() { a.input("key " + key + " BackSpace") })
		assert.InEpsilon(t, pitch, hertz(heard), semitone, key)
		assert.InDelta(t, 0.12, peak(heard), 0.06, key)
	}
}

func TestTheBusiestCascadeIsHeardAndDoesNotClip(t *testing.T) {
	h := newDisplay(t).newHome()
	card := h.newCard()
	h.configure("sound: {volume: 1}\nanimation: {enabled: false}")
	a := h.open("--board", playtest.BusiestBoard, "--seed", "1")
	a.keys("space Right")
	heard := card.hear(func() { a.input("key ctrl+z ctrl+y") })
	assert.LessOrEqual(t, peak(heard), float32(0.71), "the limiter holds it to -3 dBFS")
}

func TestNoVolumeOpensNoDeviceUntilTheMuteKey(t *testing.T) {
	h, model := newDisplay(t).newHome(), playtest.Dealt(t, 6, 5)
	card := h.newCard()
	h.configure("sound: {volume: 0}")
	a := h.open("--seed", "5", "--size", "6")
	a.play(model, strings.Repeat("LDRU", 10))
	h.expect(model)
	assert.Empty(t, card.recorded())

	a.keys("v")
	heard := card.hear(func() { a.keys(arrowKeys.Replace(strings.Repeat("LDRU", 25))) })
	assert.Less(t, peak(heard), float32(0.25), "fast keys do not pile up")
}

// waylandsOwn matches what Wayland's library says of a bare session.
var waylandsOwn = regexp.MustCompile(`.*XDG_RUNTIME_DIR.*\n`)

func TestAFirstStartWithNoSoundCardSaysNothing(t *testing.T) {
	h, model := newDisplay(t).newHome(), playtest.Dealt(t, 4, 1)
	var said strings.Builder
	cmd := h.tilewise("--seed", "1")
	cmd.Stdout, cmd.Stderr = &said, &said
	a := h.start(cmd)
	a.awaitLayout("")
	for _, move := range strings.Repeat("LDRU", 2) {
		a.play(model, string(move))
		h.expect(model)
	}
	a.keys("ctrl+q")
	require.NoError(t, cmd.Wait())
	assert.Empty(t, waylandsOwn.ReplaceAllString(said.String(), ""))
}
