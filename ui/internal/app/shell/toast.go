package shell

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"tilewise/ui/internal/widgets/kit"
)

const toastTime = 4 * time.Second

var toastStyle = kit.ParagraphStyle{Size: 14, Bold: true, Centred: true, Inverse: true, MostLines: 3}

// toast confirms something over the top of the window, clear of the buttons that it may name. It moves
// nothing, and taps pass through it.
type toast struct {
	widget.BaseWidget
	kit  *kit.Kit
	text func() string
}

func newToast(k *kit.Kit) *toast {
	t := &toast{kit: k, text: kit.Fixed("")}
	t.Hidden = true
	t.ExtendBaseWidget(t)
	return t
}

// Toast implements screens.Notifier.
func (w *Window) Toast(text func() string) {
	w.toast.text, w.toast.Hidden = text, false
	w.toast.Refresh()
	canvas.Refresh(w.root) // Fyne does not know which window a widget is in until it has been seen.
	w.tasks.After(w.toastTimer.Restart(), toastTime, w.toast.Hide)
}

func (t *toast) CreateRenderer() fyne.WidgetRenderer {
	const lowest, padAcross, padDown, margin, widest, rim = 44, 18, 8, 8, 560, 3
	pill := &canvas.Rectangle{}
	label := t.kit.NewParagraph(func() string { return t.text() }, toastStyle)
	return &kit.Renderer{Widget: t, Parts: []fyne.CanvasObject{pill, label}, Draw: func(size fyne.Size) {
		z := t.kit.Zoom()
		room := min(widest*z, size.Width-2*(margin+padAcross)*z)
		textHeight := label.HeightAt(room)
		textWidth := min(room, kit.BoldWidth(t.text(), kit.Whole(toastStyle.Size*z)))
		box := fyne.NewSize(textWidth+2*padAcross*z, max(lowest*z, textHeight+2*padDown*z))
		corner := fyne.NewPos((size.Width-box.Width)/2, margin*z)
		kit.PutRounded(pill, t.kit.Look().Text, lowest*z/2, corner, box)
		// The rim sets it apart from a title or a chosen tab under it, which have its colour.
		pill.StrokeColor, pill.StrokeWidth = t.kit.Look().Background, rim*z
		kit.Put(label, (size.Width-room)/2, corner.Y+(box.Height-textHeight)/2, room, textHeight)
	}}
}

func (t *toast) AccessibilityLabel() string { return t.text() }

func (*toast) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }
