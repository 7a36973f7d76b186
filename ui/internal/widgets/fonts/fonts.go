// Package fonts has a font for all that the app says in each language, so that none depends on the system's.
// They are cut by scripts/subset-fonts, as whole ones would take 40 MB.
package fonts

import (
	"strings"
	"sync"
	"unicode"

	"fyne.io/fyne/v2"
	"golang.org/x/image/font/sfnt"

	"tilewise/internal/base/asset"
	"tilewise/resources"
)

// Pair is a font in its two weights.
type Pair struct{ Regular, Bold fyne.Resource }

// In returns the weight for a style.
func (p Pair) In(style fyne.TextStyle) fyne.Resource {
	if style.Bold {
		return p.Bold
	}
	return p.Regular
}

// Family is the font of one or more languages.
type Family struct {
	Pair
	glyphs *sfnt.Font
}

// Basic has Latin-1, Russian, the app's signs and the name of each language. Every other family has those too.
var Basic = sync.OnceValue(
	func() *Family { return newFamily("basic", resources.RegularFont, resources.BoldFont) },
)

// eastAsian have a family each, as they draw the same character in different ways.
var eastAsian = map[string]func() *Family{
	"ja":    readOnce("ja"),
	"ko":    readOnce("ko"),
	"zh-CN": readOnce("zh-CN"),
	"zh-TW": readOnce("zh-TW"),
}

// Of returns the family of one of the app's languages. Its Files must be at hand.
func Of(language string) *Family {
	if read := eastAsian[language]; read != nil {
		return read()
	}
	return Basic()
}

// Files returns the assets that a language's family is made of.
func Files(language string) []string {
	if eastAsian[language] == nil {
		return nil
	}
	return []string{pathOf(language, "regular"), pathOf(language, "bold")}
}

func readOnce(language string) func() *Family {
	return sync.OnceValue(func() *Family {
		regular := asset.Read(pathOf(language, "regular"))
		bold := asset.Read(pathOf(language, "bold"))
		return newFamily(language, regular, bold)
	})
}

func pathOf(name, weight string) string { return "fonts/" + name + "-" + weight + ".ttf" }

func newFamily(name string, regular, bold []byte) *Family {
	glyphs, err := sfnt.Parse(regular)
	if err != nil {
		panic(err) // The files are the app's own, and any test would meet this.
	}
	return &Family{glyphs: glyphs, Pair: Pair{
		Regular: fyne.NewStaticResource(pathOf(name, "regular"), regular),
		Bold:    fyne.NewStaticResource(pathOf(name, "bold"), bold),
	}}
}

// Has reports whether the family can draw all of a text.
func (f *Family) Has(text string) bool { return !strings.ContainsFunc(text, f.lacks) }

func (f *Family) lacks(character rune) bool {
	if character <= unicode.MaxLatin1 {
		return false
	}
	glyph, _ := f.glyphs.GlyphIndex(nil, character)
	return glyph == 0
}

// NeedsNames reports whether a text has Chinese, Japanese or Korean that the family lacks.
func (f *Family) NeedsNames(text string) bool {
	return strings.ContainsFunc(text, func(character rune) bool {
		isEastAsian := unicode.In(character, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul)
		return isEastAsian && f.lacks(character)
	})
}
