package kit

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// figureRise lifts text from the middle of its line, in text sizes, so that digits and capitals look centred.
const figureRise = 0.03

// NewBold returns an empty bold text.
func NewBold() *canvas.Text { return &canvas.Text{TextStyle: fyne.TextStyle{Bold: true}} }

// BoldWidth returns the width of bold text.
func BoldWidth(text string, size float32) float32 {
	const probe = 100
	return fyne.MeasureText(text, probe, fyne.TextStyle{Bold: true}).Width * size / probe
}

// FitBold returns the largest text size, up to most, at which bold text fits a width.
func FitBold(text string, width, most float32) float32 {
	return min(most, width/max(BoldWidth(text, 1), 0.01))
}

// Shorten cuts a text, with an ellipsis, so that it fits a width even in bold.
func Shorten(text string, width, size float32) string {
	full := BoldWidth(text, size)
	if runes := []rune(text); full > width {
		return string(runes[:max(0, int(float32(len(runes))*width/full)-1)]) + "…"
	}
	return text
}

// Place sets a text's size and puts its left, middle or right at a point, centred in height.
// It rounds the size down, as Fyne keeps a texture for each size that it has drawn.
func Place(text *canvas.Text, size float32, at fyne.Position, align fyne.TextAlign) {
	text.TextSize = max(1, float32(math.Floor(float64(size))))
	box := text.MinSize()
	shift := [...]float32{fyne.TextAlignLeading: 0, fyne.TextAlignCenter: 0.5, fyne.TextAlignTrailing: 1}[align]
	Put(text, at.X-box.Width*shift, at.Y-box.Height/2-text.TextSize*figureRise, box.Width, box.Height)
}

// Paragraph is text that wraps. Its least height follows from its width.
type Paragraph struct {
	widget.BaseWidget
	text    func() string
	segment *widget.TextSegment
	rich    *widget.RichText
}

// The styles of a paragraph.
var (
	Body    = widget.RichTextStyle{}
	Strong  = widget.RichTextStyle{TextStyle: fyne.TextStyle{Bold: true}}
	Caption = widget.RichTextStyle{ColorName: fynetheme.ColorNamePlaceHolder, SizeName: fynetheme.SizeNameCaptionText}
)

// NewParagraph shows text as it is, never as markup.
func NewParagraph(text func() string, style widget.RichTextStyle) *Paragraph {
	p := &Paragraph{text: text, segment: &widget.TextSegment{Text: text(), Style: style}}
	p.rich = widget.NewRichText(p.segment)
	p.rich.Wrapping = fyne.TextWrapWord
	p.ExtendBaseWidget(p)
	return p
}

// HeightAt returns the height that the text needs at a width.
func (p *Paragraph) HeightAt(width float32) float32 {
	p.layOut(fyne.NewSize(width, p.Size().Height))
	return p.height()
}

// layOut hangs RichText's own padding outside, so that the text lines up with its neighbours.
func (p *Paragraph) layOut(size fyne.Size) {
	if text := p.text(); text != p.segment.Text {
		p.segment.Text = text
		p.rich.Refresh()
	}
	pad := fynetheme.InnerPadding()
	Put(p.rich, -pad, -pad, max(size.Width, Target)+2*pad, size.Height+2*pad)
}

func (p *Paragraph) height() float32 {
	if p.segment.Text == "" {
		return 0
	}
	return p.rich.MinSize().Height - 2*fynetheme.InnerPadding()
}

// CreateRenderer implements fyne.Widget.
func (p *Paragraph) CreateRenderer() fyne.WidgetRenderer {
	return &Renderer{
		Widget: p, Parts: []fyne.CanvasObject{p.rich}, Draw: p.layOut,
		Min: func() fyne.Size { return fyne.NewSize(Target, p.height()) },
	}
}

// AccessibilityLabel implements fyne.Accessible.
func (p *Paragraph) AccessibilityLabel() string { return p.text() }

// AccessibilityRole implements fyne.Accessible.
func (*Paragraph) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

// Line is one line of text that shrinks to fit its width.
type Line struct {
	widget.BaseWidget
	kit   *Kit
	text  func() string
	style LineStyle
}

// LineStyle says how a Line looks.
type LineStyle struct {
	// Share is the text's size as a share of the line's height.
	Share float32
	Align fyne.TextAlign
	// Quiet text is muted and not bold.
	Quiet bool
}

// NewLine returns a line of text.
func (k *Kit) NewLine(text func() string, style LineStyle) *Line {
	l := &Line{kit: k, text: text, style: style}
	l.ExtendBaseWidget(l)
	return l
}

// CreateRenderer implements fyne.Widget.
func (l *Line) CreateRenderer() fyne.WidgetRenderer {
	text := &canvas.Text{TextStyle: fyne.TextStyle{Bold: !l.style.Quiet}}
	return &Renderer{Widget: l, Parts: []fyne.CanvasObject{text}, Draw: func(size fyne.Size) {
		text.Text, text.Color = l.text(), l.kit.Look().Text
		if l.style.Quiet {
			text.Color = l.kit.Look().Muted
		}
		x := [...]float32{fyne.TextAlignLeading: 0, fyne.TextAlignCenter: size.Width / 2, fyne.TextAlignTrailing: size.Width}[l.style.Align]
		Place(text, FitBold(text.Text, size.Width, size.Height*l.style.Share), fyne.NewPos(x, size.Height/2), l.style.Align)
	}}
}

// AccessibilityLabel implements fyne.Accessible.
func (l *Line) AccessibilityLabel() string { return l.text() }

// AccessibilityRole implements fyne.Accessible.
func (*Line) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

// Fixed returns a label that is the same in every language.
func Fixed(text string) func() string { return func() string { return text } }
