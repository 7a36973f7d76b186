package host

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
	"golang.org/x/sys/windows"
)

var (
	user32     = windows.NewLazySystemDLL("user32.dll")
	isIconic   = user32.NewProc("IsIconic")
	isZoomed   = user32.NewProc("IsZoomed")
	showWindow = user32.NewProc("ShowWindow")
)

type win32Window struct {
	unknown
	frame fyne.Window
}

// WindowOf returns what Windows knows of a window.
func WindowOf(frame fyne.Window) Window { return win32Window{frame: frame} }

func (w win32Window) State() State {
	switch {
	case w.ask(isIconic):
		return Temporary
	case w.ask(isZoomed):
		return Maximised
	}
	return Ordinary
}

func (w win32Window) Maximise() { _, _, _ = showWindow.Call(w.handle(), windows.SW_MAXIMIZE) }

func (w win32Window) ask(question *windows.LazyProc) bool {
	answer, _, _ := question.Call(w.handle())
	return uint32(answer) != 0
}

func (w win32Window) handle() uintptr {
	native, _ := handles[driver.WindowsWindowContext](w.frame)
	return native.HWND
}
