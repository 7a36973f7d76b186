//go:build !android

package host

import (
	"os"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"github.com/godbus/dbus/v5"

	"tilewise/internal/base/storage"
)

// NewApp calls newApp so that Fyne also starts cleanly on a bare system.
func NewApp(newApp func() fyne.App) fyne.App {
	if cache, err := os.UserCacheDir(); err == nil {
		_ = storage.MakeFolder(cache) // Fyne makes only what lies under it, and logs any failure.
	}
	app := newApp()
	if !hasSessionBus() {
		fixVariant(app.Settings().ThemeVariant())
	}
	return app
}

func hasSessionBus() bool {
	bus, err := dbus.SessionBusPrivateNoAutoStartup()
	return err == nil && bus.Close() == nil
}

// fixVariant keeps Fyne from asking the desktop for light or dark. To ask, it would start a bus and leave
// that running.
func fixVariant(variant fyne.ThemeVariant) {
	name := "dark"
	if variant == theme.VariantLight {
		name = "light"
	}
	_ = os.Setenv("FYNE_THEME", name)
}
