package game2048

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/platform/sound"
	"tilewise/ui/internal/uitest/gametest"
)

const (
	twoMerges   = "2,2,0,0/16,16,0,0/0,0,0,0/0,0,0,0"
	inTheCorner = "2,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0"
	// A transition is a frame old when it is first drawn.
	slideEnd = 100*time.Millisecond - time.Second/60
	popEnd   = slideEnd + 120*time.Millisecond
)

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
		{gametest.WithoutAnimation, twoMerges, []sound.Cue{merge(5, 0)}},
		{"", "0,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0", nil},
		{"", inTheCorner, []sound.Cue{{Effect: sound.Refused}}},
		{"", gametest.AboutToWin, []sound.Cue{merge(11, slideEnd), {Effect: sound.Win, After: popEnd}}},
		{"", gametest.AboutToLose, []sound.Cue{merge(3, slideEnd), {Effect: sound.Loss, After: popEnd}}},
		{gametest.WithoutAnimation, gametest.AboutToLose, []sound.Cue{merge(3, 0), {Effect: sound.Loss, After: gap}}},
	} {
		a := start(t, test.settings, playtest.Typed(t, test.board))
		heard := a.CuesOf(func() { a.Keys(fyne.KeyLeft) })
		assert.Equal(t, test.want, heard, "%s %s", test.settings, test.board)
	}
}

func TestUndoEndsTheSoundsOfAMoveAndMakesNone(t *testing.T) {
	a := start(t, "", playtest.Typed(t, gametest.AboutToLose))
	a.Keys(fyne.KeyLeft)
	var calls [][]sound.Cue
	a.Kit.Sound.OnPlay = func(cues []sound.Cue) { calls = append(calls, cues) }
	a.Keys(fyne.KeyLeft)
	assert.Empty(t, calls, "one key too many must not drop the loss")

	for _, action := range []input.Action{input.Undo, input.Redo, input.NewGame} {
		calls = nil
		a.Press(action)
		assert.Equal(t, [][]sound.Cue{nil}, calls, action)
	}
	assert.Empty(t, a.CuesOf(func() { a.Begin(playtest.Typed(t, gametest.AboutToWin)) }))
}

func TestAKeyHeldAgainstAWallIsSilent(t *testing.T) {
	a := start(t, "input: {key_repeat: true}", playtest.Typed(t, inTheCorner))
	held := input.Command{Action: input.Move, Dir: grid.Left, Held: true}
	assert.Empty(t, a.CuesOf(func() { a.Send(held) }))
}
