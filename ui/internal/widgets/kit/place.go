package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Whole rounds a length down, so that an edge falls on a pixel.
func Whole(length float32) float32 { return float32(int(length)) }

// Put moves and sizes an object.
func Put(object fyne.CanvasObject, x, y, width, height float32) {
	object.Move(fyne.NewPos(x, y))
	object.Resize(fyne.NewSize(width, height))
}

// PutRounded fills, rounds and places a rectangle.
func PutRounded(box *canvas.Rectangle, fill color.Color, radius float32, at fyne.Position, size fyne.Size) {
	box.FillColor = fill
	box.CornerRadius = radius
	box.Move(at)
	box.Resize(size)
}

// PutPill is PutRounded with ends that are half circles.
func PutPill(box *canvas.Rectangle, fill color.Color, x, y, width, height float32) {
	PutRounded(box, fill, height/2, fyne.NewPos(x, y), fyne.NewSize(width, height))
}

// Covers reports whether an object lies over a place on its parent.
func Covers(object fyne.CanvasObject, at fyne.Position) bool {
	at = at.Subtract(object.Position())
	return at.X >= 0 && at.Y >= 0 && at.X < object.Size().Width && at.Y < object.Size().Height
}

// PutRow shares a row equally among objects. Buttons get one size of text.
func PutRow[T fyne.CanvasObject](objects []T, x, y, width, height, gap float32) {
	each := (width+gap)/float32(len(objects)) - gap
	for i, object := range objects {
		Put(object, x+float32(i)*(each+gap), y, each, height)
	}
	ShareText(objects)
}

// SetVisible shows or hides an object.
func SetVisible(object fyne.CanvasObject, visible bool) {
	switch {
	case visible == object.Visible():
	case visible:
		object.Show()
		object.Refresh() // A container's Show asks for no new frame.
	default:
		object.Hide()
	}
}

// PutBetween puts a square at each end of a row, and one object in the room between them.
func PutBetween(left, middle, right fyne.CanvasObject, size fyne.Size) {
	side := size.Height
	Put(left, 0, 0, side, side)
	Put(middle, side, 0, size.Width-2*side, side)
	Put(right, size.Width-side, 0, side, side)
}
