// Package kit holds the controls that screens share. Every screen lies in the window's Frame, and all
// measures grow with its Zoom.
//
// Fyne's bridges to screen readers look only inside containers. So a control that holds
// other controls is no widget: its View is a container.
package kit

import (
	"image/color"

	"fyne.io/fyne/v2"

	"tilewise/config"
	"tilewise/internal/base/words"
	"tilewise/theme"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/platform/sound"
	"tilewise/ui/internal/widgets/fonts"
	"tilewise/ui/internal/widgets/motion"
)

// Target is the side of the smallest thing that a finger is asked to hit.
const Target = 44

// Kit is what all of a window's controls share.
type Kit struct {
	Theme    *theme.Theme
	Words    *words.Catalog
	Animator *motion.Animator
	// Animation is the pace that the settings ask for.
	Animation config.Animation
	Sound     *sound.Player
	// WantedLanguage is that of the Words, unless a browser has yet to download it.
	WantedLanguage string
	// Names is the font for a player's own text, once a browser has had to download it.
	Names fonts.Pair
	// Variant, if set, is the system's. Fyne stops following that in a phone's browser.
	Variant *fyne.ThemeVariant
	// Gesture runs what a tap or a swipe does. The window has it wait its turn among the keys.
	Gesture       func(action func())
	window        fyne.Size
	swipeDistance float32
	surfaces      []*input.Surface
	tooltip       *Tooltip
	confetti      *Confetti
	fyneLanguage  string
}

// New returns a kit in the look, language, motion and volume of some settings.
func New(settings *config.Settings) *Kit {
	k := &Kit{
		Words:    words.New("en"),
		Animator: motion.NewAnimator(),
		Sound:    sound.NewPlayer(),
		Gesture:  func(action func()) { action() },
	}
	k.Apply(settings)
	return k
}

// Apply takes up new settings. Controls show them at their next refresh.
func (k *Kit) Apply(settings *config.Settings) {
	k.Animator.Enabled = settings.Animation.Enabled
	k.Animation = settings.Animation
	k.swipeDistance = float32(settings.Input.SwipeDistance)
	k.Sound.SetVolume(settings.Sound.Heard())
	k.speak(settings.Language)
	// Pictures are cached by the address of their look, so an equal theme must not replace the old one.
	if latest := theme.New(settings); !latest.Equal(k.Theme) {
		k.Theme = latest
	}
}

// Look returns the colours in force.
func (k *Kit) Look() *theme.Look {
	return k.Theme.Look(k.variantOr(fyne.CurrentApp().Settings().ThemeVariant()))
}

func (k *Kit) variantOr(fynes fyne.ThemeVariant) fyne.ThemeVariant {
	if k.Variant != nil {
		return *k.Variant
	}
	return fynes
}

func (k *Kit) ink(quiet bool) color.NRGBA {
	if quiet {
		return k.Look().Muted
	}
	return k.Look().Text
}

// Either returns a label that is one message while a condition holds, and else another.
func (k *Kit) Either(condition func() bool, yes, no string) func() string {
	return func() string {
		if condition() {
			return k.Words.Text(yes)
		}
		return k.Words.Text(no)
	}
}

// Fixed returns a label that is the same in every language.
func Fixed(text string) func() string { return func() string { return text } }
