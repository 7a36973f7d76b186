//go:build !android

package host

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
)

// WindowOf returns what the display server knows of a window.
func WindowOf(frame fyne.Window) Window {
	if _, isWayland := handles[driver.WaylandWindowContext](frame); isWayland {
		return waylandWindow{}
	}
	if _, isX11 := handles[driver.X11WindowContext](frame); isX11 {
		if window, err := connectToX11(frame); err == nil {
			return window
		}
	}
	return unknown{}
}

// waylandWindow has no state, and is no dialog's parent. Both need more than the surface that Fyne gives.
type waylandWindow struct{ unknown }

func (waylandWindow) Chooser() Chooser { return portal{}.choose }
