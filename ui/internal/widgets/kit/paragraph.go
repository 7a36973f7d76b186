package kit

import (
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

const leading = 1.4

// ParagraphStyle says how a Paragraph looks. Its measures are for a zoom of 1.
type ParagraphStyle struct {
	// Size is that of the text, and Above the room over its first line.
	Size, Above          float32
	Bold, Quiet, Centred bool
	// Inverse is for text that lies on the usual colour of text.
	Inverse bool
	// MostLines, unless it is 0, cuts a longer text short.
	MostLines int
}

// The usual styles of a paragraph.
var (
	Body    = ParagraphStyle{Size: 14}
	Strong  = ParagraphStyle{Size: 14, Bold: true}
	Caption = ParagraphStyle{Size: 12, Quiet: true}
	heading = ParagraphStyle{Size: 18, Above: 14, Bold: true}
	aside   = ParagraphStyle{Size: 14, Quiet: true}
)

// Paragraph is text that wraps, so its least height follows from its width. Fyne's own
// breaks only at spaces, which Chinese has none of.
type Paragraph struct {
	Widget
	// Ink is as that of a Label.
	Ink *color.NRGBA
	// Zoom is the kit's, unless it is set to grow with something else, such as a board.
	Zoom func() float32

	style ParagraphStyle
	// optional hides a text that does not fit.
	optional bool
	wrapped  wrapping
	lines    []string
}

// NewParagraph shows text as it is, never as markup.
func (k *Kit) NewParagraph(text func() string, style ParagraphStyle) *Paragraph {
	p := &Paragraph{style: style, Zoom: k.Zoom}
	p.Init(k, p, text)
	return p
}

// NewAside returns a paragraph for spare room. It shows only if all of it fits, and grows with the
// zoom only as far as its width has grown.
func (k *Kit) NewAside(text func() string, usualWidth float32) *Paragraph {
	p := k.NewParagraph(text, aside)
	p.Zoom = func() float32 { return min(k.Zoom(), max(1, p.Size().Width/usualWidth)) }
	p.optional = true
	return p
}

func (p *Paragraph) textSize() float32 { return Whole(p.style.Size * p.Zoom()) }

// Fits reports whether the paragraph has been given room for all its text.
func (p *Paragraph) Fits() bool {
	return p.Size().Height > 0 && p.HeightAt(p.Size().Width) <= p.Size().Height
}

// HeightAt returns the height that the text needs at a width.
func (p *Paragraph) HeightAt(width float32) float32 {
	return p.style.Above*p.Zoom() + float32(len(p.linesAt(width)))*p.textSize()*leading
}

func (p *Paragraph) linesAt(width float32) []string {
	if width <= 0 {
		return nil
	}
	style := fyne.TextStyle{Bold: p.style.Bold}
	if latest := (wrapping{p.name(), width, p.textSize(), style, p.Kit.Fonts()}); latest != p.wrapped {
		p.wrapped, p.lines = latest, latest.lines(p.style.MostLines)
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
		if p.style.Centred {
			x, align = size.Width/2, fyne.TextAlignCenter
		}
		for i, line := range p.linesAt(size.Width) {
			if i == len(texts) {
				texts = append(texts, newText(p.style.Bold))
			}
			texts[i].Text = strings.TrimRight(line, " ")
			texts[i].Color = p.Kit.ink(p.style.Quiet)
			if p.style.Inverse {
				texts[i].Color = p.Kit.Look().Background
			}
			if p.Ink != nil {
				texts[i].Color = *p.Ink
			}
			y := p.style.Above*p.Zoom() + (float32(i)+0.5)*p.textSize()*leading
			Place(texts[i], p.textSize(), fyne.NewPos(x, y), align)
			r.Parts = append(r.Parts, texts[i])
		}
	}
	return r
}
