package game2048

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"tilewise/internal/testkit/playtest"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/uitest"
)

func TestANewcomerIsToldWhatToDoUntilTheyHaveDoneIt(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 4, 1))
	assert.True(t, a.Says("slide all the tiles"))
	a.TapAt(a.Find(a.Game().Board).Centre())
	assert.True(t, a.Says("Drag across the board"), "a click does nothing else")
	a.Keys(uitest.Arrows...)
	assert.True(t, a.Says("before the board fills up"))
	a.Resize(fyne.NewSize(360, 740))
	a.Keys(uitest.Arrows...)
	assert.True(t, a.Says("Join two "))
	a.Lose()
	a.Press(input.NewGame)
	a.Keys(uitest.Arrows...)
	assert.False(t, a.Says("Join two "))
}

func TestAutoAndNewSayWhatTheyDoToTheGame(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 4, 1))
	a.Keys(uitest.Arrows...)
	a.Tap("New")
	assert.True(t, a.Says("Undo brings your last game back."))
	a.Keys(fyne.KeyP)
	assert.True(t, a.Says("will not count for your best"))
}
