package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Label is one line of text that shrinks to fit its width. Where that is not enough, it keeps only its
// first parts.
type Label struct {
	widget.BaseWidget
	kit   *Kit
	text  func() string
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
	l := &Label{kit: k, text: text, style: style}
	l.ExtendBaseWidget(l)
	return l
}

// CreateRenderer implements fyne.Widget.
func (l *Label) CreateRenderer() fyne.WidgetRenderer {
	text := newText(!l.style.Quiet)
	return &Renderer{Widget: l, Parts: []fyne.CanvasObject{text}, Draw: func(size fyne.Size) {
		text.Text = l.text()
		text.Color = l.kit.ink(l.style.Quiet)
		anchor := fyne.NewPos(size.Width*alignShares[l.style.Align], size.Height/2)
		DropParts(text, LeastCaption, size.Width)
		Fit(text, size.Height*l.style.Share, anchor, l.style.Align, size.Width)
	}}
}

// AccessibilityLabel implements fyne.Accessible.
func (l *Label) AccessibilityLabel() string { return l.text() }

// AccessibilityRole implements fyne.Accessible.
func (l *Label) AccessibilityRole() fyne.AccessibleRole { return TextRole(l.text()) }
