package kit

import (
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	fynetheme "fyne.io/fyne/v2/theme"
)

// smallestText is the least size that a caption shrinks to with its control.
const smallestText = 11

// figureRise lifts text from the middle of its line, in text sizes, so that digits and capitals look centred.
const figureRise = 0.03

// alignShares say how much of a text lies left of the point that it is aligned to.
var alignShares = map[fyne.TextAlign]float32{fyne.TextAlignCenter: 0.5, fyne.TextAlignTrailing: 1}

// LacksFont reports whether a text's font has yet to be downloaded, which asking sets off. It is asked of
// each text with more than Latin-1 in it.
var LacksFont = func(string) bool { return false }

// NewBold returns an empty bold text.
func NewBold() *canvas.Text { return &canvas.Text{TextStyle: fyne.TextStyle{Bold: true}} }

// BoldWidth returns the width of bold text.
func BoldWidth(text string, size float32) float32 {
	const probe = 100
	return widthOf(text, probe, fyne.TextStyle{Bold: true}) * size / probe
}

func widthOf(text string, size float32, style fyne.TextStyle) float32 {
	box, _ := fyne.CurrentApp().Driver().RenderedTextSize(text, size, style, fontFor(text, style))
	return box.Width
}

// fontFor names the font of a text that needs only one. Otherwise Fyne loads its emoji and the
// system's fonts too, which takes a tenth of the app's memory and of its time to start.
func fontFor(text string, style fyne.TextStyle) fyne.Resource {
	if strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxLatin1 }) {
		LacksFont(text)
		return nil
	}
	return fynetheme.DefaultTheme().Font(style)
}

// FitBold returns the largest text size, up to most, at which bold text fits a width.
func FitBold(text string, width, most float32) float32 {
	const narrowest = 0.01 // An empty text has no width to divide by.
	return min(most, width/max(BoldWidth(text, 1), narrowest))
}

// Shorten cuts a text, with an ellipsis, so that it fits a width even in bold.
func Shorten(text string, width, size float32) string {
	full := BoldWidth(text, size)
	if full <= width {
		return text
	}
	runes := []rune(text)
	fitting := int(float32(len(runes)) * width / full)
	return string(runes[:max(0, fitting-1)]) + "…"
}

// Place sets a text's size and puts its left, middle or right at a point, centred in height.
// It rounds the size down, as Fyne keeps a texture for each size that it has drawn.
func Place(text *canvas.Text, size float32, at fyne.Position, align fyne.TextAlign) {
	text.TextSize = max(1, Whole(size))
	text.FontSource = fontFor(text.Text, text.TextStyle)
	box := text.MinSize()
	x := at.X - box.Width*alignShares[align]
	y := at.Y - box.Height/2 - text.TextSize*figureRise
	Put(text, x, y, box.Width, box.Height)
}

// PlaceLine puts a text's left at a point, at the largest size up to most at which it fits a width.
func PlaceLine(text *canvas.Text, most float32, at fyne.Position, width float32) {
	const narrowest = 0.01
	natural := max(narrowest, widthOf(text.Text, Whole(most), text.TextStyle))
	Place(text, min(most, Whole(most)*width/natural), at, fyne.TextAlignLeading)
}
