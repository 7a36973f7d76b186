package kit

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

const leading = 1.4

// ParagraphStyle says how a Paragraph looks. Its measures are for a zoom of 1.
type ParagraphStyle struct {
	size, above          float32
	bold, quiet, centred bool
	// inverse is for a ground in the colour of text.
	inverse bool
	// mostLines, unless it is 0, cuts a longer text short.
	mostLines int
}

// The styles of a paragraph.
var (
	Body    = ParagraphStyle{size: 14}
	Caption = ParagraphStyle{size: 12, quiet: true}
	// Footnote stands under a small picture.
	Footnote = ParagraphStyle{size: 12, quiet: true, centred: true, mostLines: 2}
	// Remark stands alone on an empty page.
	Remark  = ParagraphStyle{size: 14, quiet: true, centred: true}
	heading = ParagraphStyle{size: 18, above: 14, bold: true}
	Strong  = ParagraphStyle{size: 14, bold: true}
	tip     = ParagraphStyle{size: 13, mostLines: 6}
	aside   = ParagraphStyle{size: 14, quiet: true}
)

// Paragraph is text that wraps, so its least height follows from its width. Fyne's own
// breaks only at spaces, which Chinese has none of.
type Paragraph struct {
	widget.BaseWidget
	kit   *Kit
	text  func() string
	style ParagraphStyle
	zoom  func() float32
	// optional hides a text that does not fit.
	optional bool
	wrapped  wrapping
	lines    []string
}

// NewParagraph shows text as it is, never as markup.
func (k *Kit) NewParagraph(text func() string, style ParagraphStyle) *Paragraph {
	p := &Paragraph{kit: k, text: text, style: style, zoom: k.Zoom}
	p.ExtendBaseWidget(p)
	return p
}

// NewTip returns a paragraph on a card over a board, which grows with that.
func (k *Kit) NewTip(text func() string, zoom func() float32) *Paragraph {
	p := k.NewParagraph(text, tip)
	p.zoom = zoom
	return p
}

// NewAside returns a paragraph for spare room. It grows with its width, and shows only if all of it fits.
func (k *Kit) NewAside(text func() string, usualWidth float32) *Paragraph {
	p := k.NewParagraph(text, aside)
	p.zoom = func() float32 { return max(1, p.Size().Width/usualWidth) }
	p.optional = true
	return p
}

func (p *Paragraph) textSize() float32 { return Whole(p.style.size * p.zoom()) }

// Fits reports whether the paragraph has been given room for all its text.
func (p *Paragraph) Fits() bool {
	return p.Size().Height > 0 && p.HeightAt(p.Size().Width) <= p.Size().Height
}

// HeightAt returns the height that the text needs at a width.
func (p *Paragraph) HeightAt(width float32) float32 {
	return p.style.above*p.zoom() + float32(len(p.linesAt(width)))*p.textSize()*leading
}

func (p *Paragraph) linesAt(width float32) []string {
	if width <= 0 {
		return nil
	}
	style := fyne.TextStyle{Bold: p.style.bold}
	if latest := (wrapping{p.text(), width, p.textSize(), style, p.kit.Fonts}); latest != p.wrapped {
		p.wrapped, p.lines = latest, latest.lines(p.style.mostLines)
	}
	return p.lines
}

// CreateRenderer implements fyne.Widget.
func (p *Paragraph) CreateRenderer() fyne.WidgetRenderer {
	var texts []*canvas.Text
	r := &Renderer{
		Widget: p,
		Min:    func() fyne.Size { return fyne.NewSize(Target, p.HeightAt(p.Size().Width)) },
	}
	r.Draw = func(size fyne.Size) {
		r.Parts = r.Parts[:0]
		if p.optional && !p.Fits() {
			return
		}
		x, align := float32(0), fyne.TextAlignLeading
		if p.style.centred {
			x, align = size.Width/2, fyne.TextAlignCenter
		}
		for i, line := range p.linesAt(size.Width) {
			if i == len(texts) {
				texts = append(texts, newText(p.style.bold))
			}
			texts[i].Text = strings.TrimRight(line, " ")
			texts[i].Color = p.kit.ink(p.style.quiet)
			if p.style.inverse {
				texts[i].Color = p.kit.Look().Background
			}
			y := p.style.above*p.zoom() + (float32(i)+0.5)*p.textSize()*leading
			Place(texts[i], p.textSize(), fyne.NewPos(x, y), align)
			r.Parts = append(r.Parts, texts[i])
		}
	}
	return r
}

// AccessibilityLabel implements fyne.Accessible.
func (p *Paragraph) AccessibilityLabel() string { return p.text() }

// AccessibilityRole implements fyne.Accessible.
func (p *Paragraph) AccessibilityRole() fyne.AccessibleRole { return TextRole(p.text()) }
