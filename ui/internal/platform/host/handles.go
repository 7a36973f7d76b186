package host

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
)

// handles returns a window's handles if its system is that of T. They are 0 until it is shown.
func handles[T comparable](frame fyne.Window) (found T, ok bool) {
	if native, isNative := frame.(driver.NativeWindow); isNative {
		native.RunNative(func(context any) { //nolint:forbidigo // Fyne's signature.
			found, ok = context.(T)
		})
	}
	return found, ok
}
