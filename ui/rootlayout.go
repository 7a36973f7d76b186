package ui

import (
	"fyne.io/fyne/v2"

	"tilewise/ui/internal/kit"
)

// rootLayout gives a notice room of its own, so that it never hides the board or a button.
type rootLayout struct{ w *window }

func (l rootLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	if len(objects) == 0 {
		return
	}
	const margin, widest = 8, 760
	var top float32
	if notices := l.w.notices; notices.Visible() {
		width := min(size.Width-2*margin, widest)
		height := notices.HeightAt(width)
		kit.Put(notices, (size.Width-width)/2, margin, width, height)
		top = margin + height
	}
	kit.Put(objects[0], 0, top, size.Width, size.Height-top)
}

func (rootLayout) MinSize([]fyne.CanvasObject) fyne.Size { return leastSize }
