//go:build (!linux || android) && !windows

package host

import "fyne.io/fyne/v2"

// WindowOf has nothing to add to Fyne here.
func WindowOf(fyne.Window) Window { return unknown{} }
