package ui

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/config"
	"tilewise/internal/testkit/playtest"
	"tilewise/ui/internal/platform/sound"
)

func TestFastAutoplayHasOneNoteABeatAndGoesOnWhenMuted(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 6, 1))
	playOn := func() {
		from := a.Moves()
		a.PlayUntil("some moves", func() bool { return a.Moves() > from+20 })
	}
	assert.Greater(t, len(a.CuesOf(func() { a.Keys(fyne.KeyP); playOn() })), 5, "at its slowest")

	a.Keys(fyne.KeyPlus, fyne.KeyPlus, fyne.KeyPlus)
	playOn()
	for range 3 {
		cues := a.CuesOf(func() {
			a.AdvanceClock(time.Second)
			playOn()
		})
		require.Len(t, cues, 1)
		assert.Equal(t, sound.Merge, cues[0].Effect)
	}
	a.Keys(fyne.KeyV)
	assert.Zero(t, a.settings.Now().Sound.Heard())
	playOn()
}

func TestTheMuteKeyKeepsTheVolumeAcrossARestart(t *testing.T) {
	a := start(t, "sound:\n  volume: 80% # mine\n", nil)
	a.Keys(fyne.KeyV)
	assert.True(t, a.Says("Sound off"))
	assert.Equal(t, "sound:\n  muted: true\n  volume: 80% # mine\n", a.SettingsFile())

	a.reopen()
	assert.Zero(t, a.settings.Now().Sound.Heard())
	a.Keys(fyne.KeyF1, fyne.KeyF12)
	assert.True(t, a.Says("Sound on"))
	assert.Equal(t, config.Sound{Volume: 0.8}, a.settings.Now().Sound)
}

func TestAfterASilentStartTheMuteKeyGivesTheDefault(t *testing.T) {
	usual := start(t, "", nil).settings.Now().Sound
	a := start(t, "sound: {volume: 0}", nil)
	a.Keys(fyne.KeyV)
	assert.Equal(t, usual, a.settings.Now().Sound)
}

func TestTheVolumeIsSetByEar(t *testing.T) {
	a := start(t, "sound: {muted: true}", nil)
	const rowsToVolume = 4
	a.Keys(fyne.KeyF2)
	a.Keys(slices.Repeat([]fyne.KeyName{fyne.KeyDown}, rowsToVolume)...)
	assert.Len(t, a.CuesOf(func() { a.Keys(fyne.KeyLeft) }), 1)
	assert.Equal(t, config.Sound{Volume: 0.4}, a.settings.Now().Sound)
}
