package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

var toastStyle = ParagraphStyle{size: 14, bold: true, centred: true, inverse: true, mostLines: 3}

// Toast confirms something over the top of the window, clear of the buttons that it may name. It moves
// nothing, and taps pass through it.
type Toast struct {
	widget.BaseWidget
	kit  *Kit
	text func() string
}

// NewToast returns a toast with nothing to say.
func (k *Kit) NewToast() *Toast {
	t := &Toast{kit: k, text: Fixed("")}
	t.Hidden = true
	t.ExtendBaseWidget(t)
	return t
}

// Say shows a text until Hide.
func (t *Toast) Say(text func() string) {
	t.text, t.Hidden = text, false
	t.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (t *Toast) CreateRenderer() fyne.WidgetRenderer {
	const lowest, padAcross, padDown, margin, widest, rim = 44, 18, 8, 8, 560, 3
	pill := &canvas.Rectangle{}
	label := t.kit.NewParagraph(func() string { return t.text() }, toastStyle)
	return &Renderer{Widget: t, Parts: []fyne.CanvasObject{pill, label}, Draw: func(size fyne.Size) {
		z := t.kit.Zoom()
		room := min(widest*z, size.Width-2*(margin+padAcross)*z)
		textHeight := label.HeightAt(room)
		textWidth := min(room, BoldWidth(t.text(), label.textSize()))
		box := fyne.NewSize(textWidth+2*padAcross*z, max(lowest*z, textHeight+2*padDown*z))
		corner := fyne.NewPos((size.Width-box.Width)/2, margin*z)
		PutRounded(pill, t.kit.Look().Text, lowest*z/2, corner, box)
		// The rim sets it apart from a title or a chosen tab under it, which have its colour.
		pill.StrokeColor, pill.StrokeWidth = t.kit.Look().Background, rim*z
		Put(label, (size.Width-room)/2, corner.Y+(box.Height-textHeight)/2, room, textHeight)
	}}
}

// AccessibilityLabel implements fyne.Accessible.
func (t *Toast) AccessibilityLabel() string { return t.text() }

// AccessibilityRole implements fyne.Accessible.
func (*Toast) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }
