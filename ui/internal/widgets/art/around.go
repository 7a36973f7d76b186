package art

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Around draws a large picture only around a part that something else hides. Without a graphics card each pixel
// that is drawn twice costs frames. The four sides show one object, and so share its texture.
type Around struct {
	clips [4]*container.Clip
	// shifts put the picture back where it belongs, from the corner of each clip.
	shifts [4]*fyne.Container
}

// NewAround takes a picture that stays at the origin.
func NewAround(picture fyne.CanvasObject) *Around {
	a := &Around{}
	for i := range a.clips {
		a.shifts[i] = container.NewWithoutLayout(picture)
		a.clips[i] = container.NewClip(container.NewWithoutLayout(a.shifts[i]))
	}
	return a
}

// Objects returns the sides.
func (a *Around) Objects() []fyne.CanvasObject {
	return []fyne.CanvasObject{a.clips[0], a.clips[1], a.clips[2], a.clips[3]}
}

// Put takes the picture's size, and the part that is hidden, which may be empty.
func (a *Around) Put(whole fyne.Size, corner fyne.Position, hidden fyne.Size) {
	const overlap = 1 // Each side is rounded to pixels by itself.
	end := corner.Add(hidden)
	beside := hidden.Height + 2*overlap
	if hidden.IsZero() {
		corner, end, beside = fyne.NewPos(0, whole.Height), fyne.NewPos(whole.Width, whole.Height), 0
	}
	for i, side := range [4]struct{ x, y, width, height float32 }{
		{0, 0, whole.Width, corner.Y},
		{0, end.Y, whole.Width, whole.Height - end.Y},
		{0, corner.Y - overlap, corner.X, beside},
		{end.X, corner.Y - overlap, whole.Width - end.X, beside},
	} {
		a.clips[i].Hidden = side.width <= 0 || side.height <= 0
		a.clips[i].Move(fyne.NewPos(side.x, side.y))
		a.clips[i].Resize(fyne.NewSize(side.width, side.height))
		a.shifts[i].Move(fyne.NewPos(-side.x, -side.y))
		a.shifts[i].Resize(whole)
	}
}
