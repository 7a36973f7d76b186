package ui

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/playtest"
	"tilewise/internal/store"
)

// phoneApp is a test app whose driver can be left by Back.
type phoneApp struct {
	fyne.App
	left *bool
}

func (a phoneApp) Driver() fyne.Driver { return phoneDriver{a.App.Driver(), a.left} }

type phoneDriver struct {
	fyne.Driver
	left *bool
}

func (d phoneDriver) GoBack() { *d.left = true }

func TestBackClosesWhatIsOpenAndThenLeaves(t *testing.T) {
	d, left := sitDown(t, "", playtest.Typed(t, aboutToWin)), false
	d.app = phoneApp{d.app, &left}
	d.key(fyne.KeyLeft)
	d.tap("Menu")
	d.key(mobile.KeyBack)
	assert.Nil(t, d.sheet)
	d.key(mobile.KeyBack)
	assert.False(t, d.game.overlay.Visible())
	assert.False(t, left)
	d.key(mobile.KeyBack)
	assert.True(t, left)
}

func TestGoingToTheBackgroundSavesAtOnce(t *testing.T) {
	d := sitDown(t, "", playtest.Dealt(t, 4, 1))
	d.key(fyne.KeyDown, fyne.KeyRight)
	lifecycle, ok := d.app.Lifecycle().(interface{ OnExitedForeground() func() })
	require.True(t, ok)
	lifecycle.OnExitedForeground()()
	saved, _, err := store.Peek(d.dir, "", "")
	require.NoError(t, err)
	assert.Equal(t, 2, saved.Record().Cursor)
}

// On a phone, the focus opens the soft keyboard.
func TestOnlyATextFieldTakesTheFocusFromATap(t *testing.T) {
	d := sitDown(t, "", nil)
	for _, open := range []func(){d.closeSheet, d.openHelp, d.openSettings} {
		open()
		assert.Nil(t, d.frame.Canvas().Focused())
		for _, p := range d.visible() {
			_, tappable := p.CanvasObject.(fyne.Tappable)
			_, focusable := p.CanvasObject.(fyne.Focusable)
			_, isField := p.CanvasObject.(mobile.Keyboardable)
			assert.False(t, tappable && focusable && !isField, "%T", p.CanvasObject)
		}
	}
}
