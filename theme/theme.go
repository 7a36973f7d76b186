package theme

import (
	"image/color"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"

	"tilewise/config"
)

// Theme gives Fyne's own widgets and dialogs the colours of a Look.
type Theme struct {
	fyne.Theme
	light, dark *Look
}

// New returns the theme that the settings name. Auto has a look for each of the system's variants.
func New(settings *config.Settings) *Theme {
	names := [2]string{settings.Theme, settings.Theme}
	if settings.Theme == config.Auto {
		names = [2]string{config.LightTheme, config.DarkTheme}
	}
	light, _ := settings.Palette(names[0])
	dark, _ := settings.Palette(names[1])
	return &Theme{Theme: fynetheme.DefaultTheme(), light: newLook(light), dark: newLook(dark)}
}

// Look returns the colours for the system's variant.
func (t *Theme) Look(variant fyne.ThemeVariant) *Look {
	if variant == fynetheme.VariantDark {
		return t.dark
	}
	return t.light
}

// Looks returns the colours for a light system and for a dark one.
func (t *Theme) Looks() (light, dark *Look) { return t.light, t.dark }

// Color implements fyne.Theme.
func (t *Theme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	look := t.Look(variant)
	switch name {
	case fynetheme.ColorNameBackground:
		return look.Background
	case fynetheme.ColorNameOverlayBackground, fynetheme.ColorNameMenuBackground:
		return Mix(look.Background, look.Card, 0.4) // A shadow alone would not set it off from a dark window.
	case fynetheme.ColorNameButton, fynetheme.ColorNameDisabledButton, fynetheme.ColorNameHeaderBackground, fynetheme.ColorNameInputBackground:
		return look.Card
	case fynetheme.ColorNameForeground:
		return look.Text
	case fynetheme.ColorNamePlaceHolder, fynetheme.ColorNameDisabled:
		return look.Muted
	case fynetheme.ColorNamePrimary, fynetheme.ColorNameHyperlink:
		return look.Accent
	case fynetheme.ColorNameForegroundOnPrimary:
		return look.OnAccent
	case fynetheme.ColorNameFocus, fynetheme.ColorNameSelection:
		return Fade(look.Accent, 0.3)
	case fynetheme.ColorNameHover, fynetheme.ColorNamePressed, fynetheme.ColorNameSeparator, fynetheme.ColorNameInputBorder:
		return Fade(look.Text, 0.12)
	case fynetheme.ColorNameScrollBar:
		return Fade(look.Text, 0.35)
	case fynetheme.ColorNameShadow:
		return Fade(look.Shadow, 0.08)
	case fynetheme.ColorNameScrollBarBackground:
		return color.Transparent
	}
	// The rest, such as errors, must suit the look and not the system.
	if look.dark {
		return t.Theme.Color(name, fynetheme.VariantDark)
	}
	return t.Theme.Color(name, fynetheme.VariantLight)
}

// Size implements fyne.Theme.
func (t *Theme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case fynetheme.SizeNameInputRadius, fynetheme.SizeNameButtonRadius:
		return 14
	case fynetheme.SizeNameModalBlurRadius:
		return 0 // Without a graphics card, a blur makes a dialog crawl.
	case fynetheme.SizeNameInnerPadding:
		return 12 // A field is then as high as a finger needs, with its text in the middle.
	}
	return t.Theme.Size(name)
}

// Equal reports whether other has the same colours.
func (t *Theme) Equal(other *Theme) bool {
	return other != nil && *t.light == *other.light && *t.dark == *other.dark
}
