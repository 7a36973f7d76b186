package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
)

// liveTheme gives Fyne's own widgets the kit's theme and zoom as they are at the time.
type liveTheme struct {
	fyne.Theme
	kit *Kit
}

// FyneTheme returns a theme that follows the kit's. Each SetTheme has Fyne parse its fonts
// again, and hold on to the old ones.
func (k *Kit) FyneTheme() fyne.Theme { return liveTheme{k.Theme, k} }

func (t liveTheme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	return t.kit.Theme.Color(name, t.kit.variantOr(variant))
}

func (t liveTheme) Size(name fyne.ThemeSizeName) float32 {
	return t.kit.Theme.Size(name) * t.kit.Zoom()
}

func (t liveTheme) Font(style fyne.TextStyle) fyne.Resource { return t.kit.Fonts().In(style) }
