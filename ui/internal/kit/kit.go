// Package kit holds the app's own controls. Those beside a board derive their measures from
// the height that they are given, and those on a sheet from the window's zoom.
package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/theme"
	"tilewise/ui/internal/motion"
	"tilewise/ui/internal/words"
)

// Target is the side of the smallest thing that a finger is asked to hit.
const Target = 44

// Kit is what all of a window's controls share.
type Kit struct {
	Theme    *theme.Theme
	Words    *words.Catalog
	Animator *motion.Animator
	window   fyne.Size
}

// Look returns the colours in force.
func (k *Kit) Look() *theme.Look { return k.Theme.Look(fyne.CurrentApp().Settings().ThemeVariant()) }

func (k *Kit) ink(quiet bool) color.NRGBA {
	if quiet {
		return k.Look().Muted
	}
	return k.Look().Text
}

// Zoom returns how much larger than usual a sheet is drawn, so that it keeps pace with the board in a large window.
func (k *Kit) Zoom() float32 {
	const steps = 4
	return max(1, float32(int(steps*min(k.window.Width/720, k.window.Height/680)))/steps)
}

// FitWindow notes the window's size, and reports whether that changes the zoom.
func (k *Kit) FitWindow(size fyne.Size) bool {
	before := k.Zoom()
	k.window = size
	return k.Zoom() != before
}

// Renderer draws a widget by one function, which sets the text, colour and place of each object.
type Renderer struct {
	Widget fyne.Widget
	Parts  []fyne.CanvasObject
	Min    func() fyne.Size
	Draw   func(size fyne.Size)
}

// Layout implements fyne.WidgetRenderer.
func (r *Renderer) Layout(size fyne.Size) { r.Draw(size) }

// Refresh implements fyne.WidgetRenderer.
func (r *Renderer) Refresh() {
	r.Draw(r.Widget.Size())
	for _, part := range r.Parts {
		switch part.(type) {
		case fyne.Widget, *fyne.Container:
			part.Refresh()
		}
	}
	canvas.Refresh(r.Widget)
}

// MinSize implements fyne.WidgetRenderer.
func (r *Renderer) MinSize() fyne.Size {
	if r.Min == nil {
		return fyne.NewSquareSize(Target)
	}
	return r.Min()
}

// Objects implements fyne.WidgetRenderer.
func (r *Renderer) Objects() []fyne.CanvasObject { return r.Parts }

// Destroy implements fyne.WidgetRenderer.
func (*Renderer) Destroy() {}

// Put moves and sizes an object.
func Put(object fyne.CanvasObject, x, y, width, height float32) {
	object.Move(fyne.NewPos(x, y))
	object.Resize(fyne.NewSize(width, height))
}

// Covers reports whether an object lies over a place on its parent.
func Covers(object fyne.CanvasObject, at fyne.Position) bool {
	at = at.Subtract(object.Position())
	return at.X >= 0 && at.Y >= 0 && at.X < object.Size().Width && at.Y < object.Size().Height
}

// PutRow shares a row equally among objects.
func PutRow[T fyne.CanvasObject](objects []T, x, y, width, height, gap float32) {
	each := (width+gap)/float32(len(objects)) - gap
	for i, object := range objects {
		Put(object, x+float32(i)*(each+gap), y, each, height)
	}
}

// SetVisible shows or hides an object.
func SetVisible(object fyne.CanvasObject, visible bool) {
	if visible && !object.Visible() {
		object.Show()
	} else if !visible && object.Visible() {
		object.Hide()
	}
}
