package kit

import (
	"cmp"
	"sync/atomic"

	"fyne.io/fyne/v2"

	"tilewise/ui/internal/widgets/fonts"
)

// spokenFamily is that of the language in force. Like Fyne's own fonts, it is one for the whole program.
var spokenFamily atomic.Pointer[fonts.Family]

// OnNeedOfNames is called for each text that needs more of East Asia's scripts than the language's font has. The
// web build replaces it, as only there the system has none.
var OnNeedOfNames = func() {}

func family() *fonts.Family { return cmp.Or(spokenFamily.Load(), fonts.Basic()) }

// ReadFonts has Fyne read the two fonts of a first screen. Nothing else may measure text meanwhile.
func ReadFonts() {
	widthOf(" ", LeastText, fyne.TextStyle{})
	widthOf(" ", LeastText, fyne.TextStyle{Bold: true})
}

// fontFor names the font of a text that needs only one. Otherwise Fyne loads its emoji and the
// system's fonts too, which takes a tenth of the app's memory and of its time to start.
func fontFor(text string, style fyne.TextStyle) fyne.Resource {
	if spoken := family(); spoken.Has(text) {
		return spoken.In(style)
	}
	NoteText(text)
	return nil
}

// NoteText must be told of a player's text that one of Fyne's own widgets shows.
func NoteText(text string) {
	if family().NeedsNames(text) {
		OnNeedOfNames()
	}
}

// Fonts returns what Fyne tries first for a text that names no font.
func (k *Kit) Fonts() fonts.Pair { return cmp.Or(k.Names, family().Pair) }
