package host

import (
	"errors"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"

	"tilewise/internal/base/device"
)

// These say why there is no window.
var (
	ErrNoDisplay  = errors.New("there is no display to open the window on; the commands in --help need none")
	ErrNoGraphics = errors.New("there is no OpenGL 2.1")
)

// Open calls show, and reports whether the system has made the window. Fyne only logs a failure and then waits
// for ever, or lets GLFW panic. Asking for OpenGL beforehand would slow every start.
func Open(show func() fyne.Window) (err error) {
	defer func() {
		thrown := recover()
		if thrown == nil {
			return
		}
		cause, _ := thrown.(error)
		if err = explainGLFW(cause); err == nil {
			panic(thrown)
		}
	}()
	frame := show()
	if device.IsDesktop && lacksHandle(frame) { // A phone gives its window later.
		return ErrNoGraphics
	}
	return nil
}

// explainGLFW returns nil for any other error. It goes by the text, as GLFW's type would link OpenGL.
func explainGLFW(cause error) error {
	if cause == nil {
		return nil
	}
	switch code, _, _ := strings.Cut(cause.Error(), ":"); code {
	case "FormatUnavailable": // As on a Mac in a virtual machine.
		return ErrNoGraphics
	case "NotInitialized":
		return ErrNoDisplay
	}
	return nil
}

func lacksHandle(frame fyne.Window) bool {
	return isBlank[driver.X11WindowContext](frame) ||
		isBlank[driver.WaylandWindowContext](frame) ||
		isBlank[driver.WindowsWindowContext](frame) ||
		isBlank[driver.MacWindowContext](frame)
}

// isBlank reports whether a window is of the system of T, and has no handle there.
func isBlank[T comparable](frame fyne.Window) bool {
	var blank T
	found, ok := handles[T](frame)
	return ok && found == blank
}
