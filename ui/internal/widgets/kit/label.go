package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
)

// Label is one line of text that shrinks to fit its width. Where that is not enough, it keeps only its
// first parts.
type Label struct {
	Widget
	// Ink, unless it is nil, is the colour of a text that lies on a colour of its own.
	Ink   *color.NRGBA
	style LabelStyle
}

// LabelStyle says how a Label looks.
type LabelStyle struct {
	// Share is the text's size as a share of the line's height.
	Share float32
	Align fyne.TextAlign
	// Quiet text is muted and not bold.
	Quiet bool
}

// NewLabel returns a line of text.
func (k *Kit) NewLabel(text func() string, style LabelStyle) *Label {
	l := &Label{style: style}
	l.Init(k, l, text)
	return l
}

// CreateRenderer implements fyne.Widget.
func (l *Label) CreateRenderer() fyne.WidgetRenderer {
	text := newText(!l.style.Quiet)
	return &Renderer{Widget: l, Parts: []fyne.CanvasObject{text}, Draw: func(size fyne.Size) {
		text.Text = l.name()
		text.Color = l.Kit.ink(l.style.Quiet)
		if l.Ink != nil {
			text.Color = *l.Ink
		}
		anchor := fyne.NewPos(size.Width*alignShares[l.style.Align], size.Height/2)
		DropParts(text, LeastCaption, size.Width)
		Fit(text, size.Height*l.style.Share, anchor, l.style.Align, size.Width)
	}}
}
