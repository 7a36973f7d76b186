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
	"tilewise/logic/grid"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/platform/sound"
)

const (
	withoutAnimation = "animation: {enabled: false}"
	twoMerges        = "2,2,0,0/16,16,0,0/0,0,0,0/0,0,0,0"
	inTheCorner      = "2,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0"
	// A transition is a frame old when it is first drawn.
	slideEnd = 100*time.Millisecond - time.Second/60
	popEnd   = slideEnd + 120*time.Millisecond
)

// cuesOf returns the cues that an action plays.
func (a *testApp) cuesOf(action func()) (cues []sound.Cue) {
	a.kit.Sound.OnPlay = func(played []sound.Cue) { cues = append(cues, played...) }
	action()
	return cues
}

func (a *testApp) cuesOfKeys(names ...fyne.KeyName) []sound.Cue {
	return a.cuesOf(func() { a.key(names...) })
}

func TestTheSoundsOf2048FollowThePicture(t *testing.T) {
	const gap = 120 * time.Millisecond
	merge := func(exponent int, after time.Duration) sound.Cue {
		return sound.Cue{Effect: sound.Merge, Step: exponent, After: after}
	}
	for _, test := range []struct {
		settings, board string
		want            []sound.Cue
	}{
		{"", twoMerges, []sound.Cue{merge(5, slideEnd)}},
		{"animation: {slide: 300ms}", twoMerges, []sound.Cue{merge(5, slideEnd+200*time.Millisecond)}},
		{withoutAnimation, twoMerges, []sound.Cue{merge(5, 0)}},
		{"", "0,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0", nil},
		{"", inTheCorner, []sound.Cue{{Effect: sound.Refused}}},
		{"", aboutToWin, []sound.Cue{merge(11, slideEnd), {Effect: sound.Win, After: popEnd}}},
		{"", aboutToLose, []sound.Cue{merge(3, slideEnd), {Effect: sound.Loss, After: popEnd}}},
		{withoutAnimation, aboutToLose, []sound.Cue{merge(3, 0), {Effect: sound.Loss, After: gap}}},
	} {
		a := start(t, test.settings, playtest.Typed(t, test.board))
		assert.Equal(t, test.want, a.cuesOfKeys(fyne.KeyLeft), "%s %s", test.settings, test.board)
	}
}

func TestUndoEndsTheSoundsOfAMoveAndMakesNone(t *testing.T) {
	a := start(t, "", playtest.Typed(t, aboutToLose))
	a.key(fyne.KeyLeft)
	var calls [][]sound.Cue
	a.kit.Sound.OnPlay = func(cues []sound.Cue) { calls = append(calls, cues) }
	a.key(fyne.KeyLeft)
	assert.Empty(t, calls, "one key too many must not drop the loss")

	for _, action := range []input.Action{input.Undo, input.Redo, input.NewGame} {
		calls = nil
		a.press(action)
		assert.Equal(t, [][]sound.Cue{nil}, calls, action)
	}
	assert.Empty(t, a.cuesOf(func() { a.begin(playtest.Typed(t, aboutToWin)) }))
}

func TestAKeyHeldAgainstAWallIsSilent(t *testing.T) {
	a := start(t, "input: {key_repeat: true}", playtest.Typed(t, inTheCorner))
	held := input.Command{Action: input.Move, Dir: grid.Left, Held: true}
	assert.Empty(t, a.cuesOf(func() { a.send(held) }))
}

func TestFastAutoplayHasOneNoteABeatAndGoesOnWhenMuted(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 6, 1))
	playOn := func() {
		from := a.moves()
		a.playUntil("some moves", func() bool { return a.moves() > from+20 })
	}
	assert.Greater(t, len(a.cuesOf(func() { a.key(fyne.KeyP); playOn() })), 5, "at its slowest")

	a.key(fyne.KeyPlus, fyne.KeyPlus, fyne.KeyPlus)
	playOn()
	for range 3 {
		cues := a.cuesOf(func() {
			a.advanceClock(time.Second)
			playOn()
		})
		require.Len(t, cues, 1)
		assert.Equal(t, sound.Merge, cues[0].Effect)
	}
	a.key(fyne.KeyV)
	assert.Zero(t, a.settings.Now().Sound.Heard())
	playOn()
}

func TestAutoplayEndsWithTheLoss(t *testing.T) {
	a := start(t, "", playtest.Typed(t, aboutToLose))
	cues := a.cuesOf(func() {
		a.key(fyne.KeyP, fyne.KeyPlus, fyne.KeyPlus, fyne.KeyPlus)
		a.playUntil("the end", func() bool { return a.latest().Over })
	})
	isLoss := func(cue sound.Cue) bool { return cue.Effect == sound.Loss }
	require.NotEmpty(t, cues)
	assert.Equal(t, len(cues)-1, slices.IndexFunc(cues, isLoss))
}

func TestTheMuteKeyKeepsTheVolumeAcrossARestart(t *testing.T) {
	a := start(t, "sound:\n  volume: 80% # mine\n", nil)
	a.key(fyne.KeyV)
	assert.True(t, a.Says("Sound off"))
	assert.Equal(t, "sound:\n  muted: true\n  volume: 80% # mine\n", a.settingsFile())

	a.reopen()
	assert.Zero(t, a.settings.Now().Sound.Heard())
	a.key(fyne.KeyF1, fyne.KeyF12)
	assert.True(t, a.Says("Sound on"))
	assert.Equal(t, config.Sound{Volume: 0.8}, a.settings.Now().Sound)
}

func TestAfterASilentStartTheMuteKeyGivesTheDefault(t *testing.T) {
	usual := start(t, "", nil).settings.Now().Sound
	a := start(t, "sound: {volume: 0}", nil)
	a.key(fyne.KeyV)
	assert.Equal(t, usual, a.settings.Now().Sound)
}

func TestTheVolumeIsSetByEar(t *testing.T) {
	a := start(t, "sound: {muted: true}", nil)
	const rowsToVolume = 4
	a.key(fyne.KeyF2)
	a.key(slices.Repeat([]fyne.KeyName{fyne.KeyDown}, rowsToVolume)...)
	assert.Len(t, a.cuesOfKeys(fyne.KeyLeft), 1)
	assert.Equal(t, config.Sound{Volume: 0.4}, a.settings.Now().Sound)
}
