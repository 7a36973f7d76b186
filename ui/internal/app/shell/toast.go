package shell

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"tilewise/ui/internal/widgets/kit"
)

const toastTime, lowestToast = 4 * time.Second, 44

var toastStyle = kit.ParagraphStyle{Size: 13, Bold: true, Centred: true, Inverse: true, MostLines: 5}

// toast confirms something where the screen has a spot for that, which is clear of its title, its tabs and the
// buttons that a toast may name. It moves nothing, and taps pass through it.
type toast struct {
	widget.BaseWidget
	kit  *kit.Kit
	text func() string
	// stage holds the screen on show, and lies where the toast does.
	stage *fyne.Container
}

func newToast(k *kit.Kit, stage *fyne.Container) *toast {
	t := &toast{kit: k, text: kit.Fixed(""), stage: stage}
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

// follow moves a toast that is on show to its place on the screen as that is now.
func (t *toast) follow() {
	if t.Visible() {
		t.Refresh()
	}
}

func (t *toast) CreateRenderer() fyne.WidgetRenderer {
	const rim = 2
	pill := &canvas.Rectangle{}
	label := t.kit.NewParagraph(func() string { return t.text() }, toastStyle)
	return &kit.Renderer{Widget: t, Parts: []fyne.CanvasObject{pill, label}, Draw: func(fyne.Size) {
		z := t.kit.Zoom()
		corner, box, room := t.place(label)
		kit.PutRounded(pill, t.kit.Look().Text, kit.CardRadius*z, corner, box)
		// The rim sets it apart from a card of its own colour.
		pill.StrokeColor, pill.StrokeWidth = t.kit.Look().Background, rim*z
		height := label.HeightAt(room)
		kit.Put(label, corner.X+(box.Width-room)/2, corner.Y+(box.Height-height)/2, room, height)
	}}
}

// place takes the first spot that is high enough, or else the last. It also returns the width for the text.
func (t *toast) place(label *kit.Paragraph) (corner fyne.Position, box fyne.Size, room float32) {
	const padAcross, padDown, widest, overhang = 12, 6, 560, 4
	z := t.kit.Zoom()
	for _, spot := range kit.ToastSpotsIn(t.stage) {
		room = min(widest*z, spot.Size.Width-2*padAcross*z)
		textWidth := min(room, kit.BoldWidth(t.text(), kit.Whole(toastStyle.Size*z)))
		box = fyne.NewSize(textWidth+2*padAcross*z, max(lowestToast*z, label.HeightAt(room)+2*padDown*z))
		fits := box.Height <= spot.Size.Height
		corner = spot.At.AddXY((spot.Size.Width-box.Width)/2, spot.Size.Height-box.Height)
		if spot.IsFilled {
			fits = box.Height <= spot.Size.Height+2*overhang*z
			box = box.Max(spot.Size)
			corner = spot.At.SubtractXY(0, (box.Height-spot.Size.Height)/2)
		}
		if fits {
			break
		}
	}
	return corner, box, room
}

func (t *toast) AccessibilityLabel() string { return t.text() }

func (*toast) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }
