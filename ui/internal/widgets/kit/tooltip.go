package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Tooltip names the round button under the mouse. It lies over the screens, and takes no input.
type Tooltip struct {
	kit  *Kit
	view *fyne.Container
	pill canvas.Rectangle
	name *canvas.Text
}

// Tooltip returns the window's one tooltip.
func (k *Kit) Tooltip() *Tooltip {
	if k.tooltip == nil {
		t := &Tooltip{kit: k, name: NewBold()}
		t.view = &fyne.Container{Objects: []fyne.CanvasObject{&t.pill, t.name}, Hidden: true}
		k.tooltip = t
	}
	return k.tooltip
}

// View returns the tooltip.
func (t *Tooltip) View() fyne.CanvasObject { return t.view }

// Hide takes it away.
func (t *Tooltip) Hide() { SetVisible(t.view, false) }

// show puts a name under a button whose corner is at a place in the window, or over it at the window's foot.
func (t *Tooltip) show(name string, corner fyne.Position, button fyne.Size) {
	const height, textSize, pad, margin = 26, 12, 10, 4
	look, z, window := t.kit.Look(), t.kit.Zoom(), t.kit.window
	size := fyne.NewSize(BoldWidth(name, textSize*z)+2*pad*z, height*z)
	x := min(window.Width-size.Width-margin, max(margin, corner.X+(button.Width-size.Width)/2))
	y := corner.Y + button.Height + margin
	if y+size.Height > window.Height {
		y = corner.Y - size.Height - margin
	}
	Put(t.view, x, y, size.Width, size.Height)
	PutPill(&t.pill, look.Text, 0, 0, size.Width, size.Height)
	t.name.Text, t.name.Color = name, look.Background
	Place(t.name, textSize*z, fyne.NewPos(size.Width/2, size.Height/2), fyne.TextAlignCenter)
	t.view.Show()
	t.view.Refresh()
}
