package kit

import (
	"sort"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/rivo/uniseg"

	"tilewise/internal/base/words"
)

// LeastText is the smallest size at which words can be read. What does not fit then is cut short.
const LeastText = 10

// LeastCaption is the size that a caption keeps on a low control, if it has the width.
const LeastCaption = 11

// figureRise lifts text from the middle of its line, in text sizes, so that digits and capitals look centred.
const figureRise = 0.03

var boldStyle = fyne.TextStyle{Bold: true}

// alignShares say how much of a text lies left of the point that it is aligned to.
var alignShares = map[fyne.TextAlign]float32{fyne.TextAlignCenter: 0.5, fyne.TextAlignTrailing: 1}

// newText returns an empty text. It has its font already, as Fyne measures even one that is never placed.
func newText(isBold bool) *canvas.Text {
	style := fyne.TextStyle{Bold: isBold}
	return &canvas.Text{TextStyle: style, FontSource: fontFor("", style)}
}

// NewRegular returns an empty text that is not bold.
func NewRegular() *canvas.Text { return newText(false) }

// NewBold returns an empty bold text.
func NewBold() *canvas.Text { return newText(true) }

// BoldWidth returns the width of bold text.
func BoldWidth(text string, size float32) float32 {
	const probe = 100
	return widthOf(text, probe, boldStyle) * size / probe
}

func widthOf(text string, size float32, style fyne.TextStyle) float32 {
	box, _ := fyne.CurrentApp().Driver().RenderedTextSize(text, size, style, fontFor(text, style))
	return box.Width
}

// FitBold returns the largest text size, up to most, at which bold text fits a width. It is for numbers,
// which are worse cut than small. Words have Fit.
func FitBold(text string, width, most float32) float32 {
	const narrowest = 0.01 // An empty text has no width to divide by.
	return min(most, width/max(BoldWidth(text, 1), narrowest))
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

// Fit is Place at the largest size up to most at which a text fits a width. Under LeastText it is cut.
func Fit(text *canvas.Text, most float32, at fyne.Position, align fyne.TextAlign, width float32) {
	Cut(text, fitting(text.Text, text.TextStyle, most, width), at, align, width)
}

func fitting(text string, style fyne.TextStyle, most, width float32) float32 {
	size := max(LeastText, Whole(most))
	for size > LeastText && widthOf(text, size, style) > width {
		size--
	}
	return size
}

// Cut is Place for a text that ends in an ellipsis if it is too long for a width.
func Cut(text *canvas.Text, size float32, at fyne.Position, align fyne.TextAlign, width float32) {
	isTooLong := func(line string) bool { return widthOf(line, Whole(size), text.TextStyle) > width }
	if isTooLong(text.Text) {
		text.Text = shorten(text.Text, isTooLong)
	}
	Place(text, size, at, align)
}

// CutParts is Place for a text such as "a · b · c". If that is too long, an ellipsis replaces whole parts,
// as "23…" for "234 moves" would mislead.
func CutParts(text *canvas.Text, size float32, at fyne.Position, align fyne.TextAlign, width float32) {
	size = Whole(size)
	if widthOf(text.Text, size, text.TextStyle) > width {
		DropParts(text, size, width-widthOf("…", size, text.TextStyle))
		text.Text += "…"
	}
	Cut(text, size, at, align, width)
}

// DropParts shortens a text such as "a · b · c" by whole parts, from its end, until it fits a width.
func DropParts(text *canvas.Text, size, width float32) {
	for widthOf(text.Text, size, text.TextStyle) > width && strings.Contains(text.Text, words.Dot) {
		text.Text = text.Text[:strings.LastIndex(text.Text, words.Dot)]
	}
}

// shorten keeps as many whole letters as leave room for an ellipsis.
func shorten(text string, isTooLong func(string) bool) string {
	letters := lettersOf(text)
	keep := func(count int) string { return strings.TrimRight(strings.Join(letters[:count], ""), " ·,") + "…" }
	return keep(sort.Search(len(letters), func(count int) bool { return isTooLong(keep(count + 1)) }))
}

// lettersOf keeps each accent with its letter.
func lettersOf(text string) (letters []string) {
	for graphemes := uniseg.NewGraphemes(text); graphemes.Next(); {
		letters = append(letters, graphemes.Str())
	}
	return letters
}
