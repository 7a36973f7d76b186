package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// Toast confirms something over the foot of the window. It moves nothing, and taps pass through it.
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
	pill, label := &canvas.Rectangle{}, NewBold()
	return &Renderer{Widget: t, Parts: []fyne.CanvasObject{pill, label}, Draw: func(size fyne.Size) {
		const (
			usualHeight = 40
			// Shares of the height.
			margins, rise       = 1.4, 1.3
			leastText, mostText = 0.27, 0.35
		)
		look := t.kit.Look()
		height := usualHeight * t.kit.Zoom()
		room := size.Width - margins*height
		top := size.Height - rise*height
		label.Text, label.Color = Shorten(t.text(), room, height*leastText), look.Background
		centre := fyne.NewPos(size.Width/2, top+height/2)
		Place(label, FitBold(label.Text, room, height*mostText), centre, fyne.TextAlignCenter)
		PutPill(pill, look.Text, label.Position().X-height/2, top, label.Size().Width+height, height)
	}}
}

// AccessibilityLabel implements fyne.Accessible.
func (t *Toast) AccessibilityLabel() string { return t.text() }

// AccessibilityRole implements fyne.Accessible.
func (*Toast) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }
