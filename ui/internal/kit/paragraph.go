package kit

import (
	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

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
