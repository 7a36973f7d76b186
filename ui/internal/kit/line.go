package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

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
		text.Text, text.Color = l.text(), l.kit.ink(l.style.Quiet)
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
