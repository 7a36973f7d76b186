package kit

import (
	"testing"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	fynetheme "fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"

	"tilewise/ui/internal/widgets/fonts"
)

// A line may mix the two, as only a text with a foreign character is left to Fyne's.
func TestTheLatinFontsMeasureAsFynesOwn(t *testing.T) {
	driver := test.NewTempApp(t).Driver()
	texts := []string{"AVAST, To your first waffle: 1,024"}
	const lastPunctuation = '›' // The signs after it are not from Fyne's font.
	for r := range lastPunctuation + 1 {
		if unicode.IsGraphic(r) && fonts.Basic().Has(string(r)) {
			texts = append(texts, string(r))
		}
	}
	for _, style := range []fyne.TextStyle{{}, {Bold: true}} {
		for _, text := range texts {
			want, _ := driver.RenderedTextSize(text, 100, style, fynetheme.DefaultTheme().Font(style))
			got, _ := driver.RenderedTextSize(text, 100, style, fontFor(text, style))
			assert.Equal(t, want, got, text)
		}
	}
}
