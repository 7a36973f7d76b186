//go:build !linux || android

package host

import "fyne.io/fyne/v2"

// NewApp has nothing to prepare here.
func NewApp(newApp func() fyne.App) fyne.App { return newApp() }
