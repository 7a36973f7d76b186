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
		look, h := t.kit.Look(), 40*t.kit.Zoom()
		room, y := size.Width-1.4*h, size.Height-1.3*h
		label.Text, label.Color = Shorten(t.text(), room, h*0.27), look.Background
		Place(label, FitBold(label.Text, room, h*0.35), fyne.NewPos(size.Width/2, y+h/2), fyne.TextAlignCenter)
		pill.FillColor, pill.CornerRadius = look.Text, h/2
		Put(pill, label.Position().X-h/2, y, label.Size().Width+h, h)
	}}
}

// AccessibilityLabel implements fyne.Accessible.
func (t *Toast) AccessibilityLabel() string { return t.text() }

// AccessibilityRole implements fyne.Accessible.
func (*Toast) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }
