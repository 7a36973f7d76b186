package kit

import (
	_ "embed"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
)

// punctuation is not in Latin-1, but is in the Latin fonts.
const punctuation = "…“”‘’–"

// These are Fyne's own fonts, cut down to Latin-1 by scripts/subset-fonts. Whole, they take 3 MB.
var (
	//go:embed latin-regular.ttf
	latinRegularFile []byte
	//go:embed latin-bold.ttf
	latinBoldFile []byte

	latinRegular = fyne.NewStaticResource("latin-regular.ttf", latinRegularFile)
	latinBold    = fyne.NewStaticResource("latin-bold.ttf", latinBoldFile)
)

// LacksFont reports whether a text's font has yet to be downloaded, and if so starts the download. The web
// build replaces it. It is called for each text that has a character beyond Latin-1.
var LacksFont = func(string) bool { return false }

// ReadFonts has Fyne read the two fonts of a first screen. Nothing else may measure text meanwhile.
func ReadFonts() {
	widthOf(" ", LeastText, fyne.TextStyle{})
	widthOf(" ", LeastText, fyne.TextStyle{Bold: true})
}

// fontFor names the font of a text that needs only one. Otherwise Fyne loads its emoji and the
// system's fonts too, which takes a tenth of the app's memory and of its time to start.
func fontFor(text string, style fyne.TextStyle) fyne.Resource {
	switch {
	case strings.ContainsFunc(text, isForeign):
		LacksFont(text)
		return nil
	case style.Bold:
		return latinBold
	}
	return latinRegular
}

func isForeign(r rune) bool { return r > unicode.MaxLatin1 && !strings.ContainsRune(punctuation, r) }
