package ui

import (
	"testing"
	"testing/synctest"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/ui/internal/uitest/gametest"
)

func TestBackClosesWhatIsOpenAndThenLeaves(t *testing.T) {
	a := start(t, "", playtest.Typed(t, gametest.AboutToWin))
	a.Keys(fyne.KeyLeft)
	a.Tap("Menu")
	a.Keys(mobile.KeyBack)
	assert.True(t, a.ShowsGame())
	a.Keys(mobile.KeyBack)
	assert.False(t, a.Game().Overlay.IsOpen())
	assert.False(t, a.leftByBack)
	a.Keys(mobile.KeyBack)
	assert.True(t, a.leftByBack)
}

// In the bubble no time passes, so the store does not come round to writing by itself.
func TestGoingToTheBackgroundSavesAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := start(t, "", playtest.Dealt(t, 4, 1))
		a.Keys(fyne.KeyDown, fyne.KeyRight)
		lifecycle, ok := a.fyne.Lifecycle().(interface{ OnExitedForeground() func() })
		require.True(t, ok)
		lifecycle.OnExitedForeground()()
		a.FinishJobs()
		saved, err := playtest.Current(a.Dir, "")
		require.NoError(t, err)
		assert.Equal(t, 2, saved.Record().Cursor)
	})
}

// On a phone, the focus opens the soft keyboard. On a desktop, all that can take it gets clicks.
func TestOnlyATextFieldTakesTheFocusFromATap(t *testing.T) {
	a := start(t, "", nil)
	for _, open := range []func(){func() {}, a.openHelp, a.openSettings} {
		open()
		assert.Nil(t, a.Canvas.Focused())
		for _, p := range a.Visible() {
			_, focusable := p.CanvasObject.(fyne.Focusable)
			_, isField := p.CanvasObject.(mobile.Keyboardable)
			assert.False(t, focusable && !isField && !p.Size().IsZero(), "%T", p.CanvasObject)
		}
	}
}
