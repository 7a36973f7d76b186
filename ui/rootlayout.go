package ui

import (
	"fyne.io/fyne/v2"

	"tilewise/ui/internal/kit"
)

// leastScreenHeight is what a screen keeps under a long notice, even if some of it is then out of sight.
const leastScreenHeight = 240

// rootLayout gives a notice room of its own, so that it never hides the board or a button.
type rootLayout struct{ w *window }

func (l rootLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	size = size.Max(leastSize) // Windows gives a minimised window no size at all.
	zoomed := l.w.kit.FitWindow(size)
	if len(objects) == 0 {
		return
	}
	margin, widest := 8*l.w.kit.Zoom(), 760*l.w.kit.Zoom()
	var top float32
	if notices := l.w.notices; notices.Visible() {
		width := min(size.Width-2*margin, widest)
		height := notices.HeightAt(width)
		kit.Put(notices, (size.Width-width)/2, margin, width, height)
		top = margin + height
	}
	kit.Put(objects[0], 0, top, size.Width, max(leastScreenHeight, size.Height-top))
	l.w.toast.Resize(size)
	if zoomed {
		objects[0].Refresh()
		l.w.notices.Refresh()
	}
}

func (rootLayout) MinSize([]fyne.CanvasObject) fyne.Size { return leastSize }
