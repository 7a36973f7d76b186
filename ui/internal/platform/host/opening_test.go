package host

import (
	"errors"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
	"github.com/stretchr/testify/assert"
)

// nativeFrame is a window that has only its handles.
type nativeFrame[T comparable] struct {
	fyne.Window
	handles T
}

func (f nativeFrame[T]) RunNative(take func(any)) { take(f.handles) } //nolint:forbidigo // Fyne's signature.

func openWith[T comparable](handles T) error {
	return Open(func() fyne.Window { return nativeFrame[T]{handles: handles} })
}

func TestAWindowWithNoHandleMeansNoGraphicsOnEveryDesktop(t *testing.T) {
	assert.ErrorIs(t, openWith(driver.X11WindowContext{}), ErrNoGraphics)
	assert.ErrorIs(t, openWith(driver.WaylandWindowContext{}), ErrNoGraphics)
	assert.ErrorIs(t, openWith(driver.WindowsWindowContext{}), ErrNoGraphics)
	assert.ErrorIs(t, openWith(driver.MacWindowContext{}), ErrNoGraphics)

	assert.NoError(t, openWith(driver.MacWindowContext{NSWindow: 1}))
}

func TestOnlyGLFWsOwnPanicsAreExplained(t *testing.T) {
	throwing := func(text string) error {
		return Open(func() fyne.Window { panic(errors.New(text)) })
	}
	const onAVirtualMac = "FormatUnavailable: NSGL: Failed to find a suitable pixel format"
	assert.ErrorIs(t, throwing(onAVirtualMac), ErrNoGraphics)
	assert.PanicsWithError(t, "a bug", func() { _ = throwing("a bug") })
	assert.PanicsWithValue(t, 7, func() { _ = Open(func() fyne.Window { panic(7) }) })
}
