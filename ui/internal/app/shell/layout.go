package shell

import (
	"fyne.io/fyne/v2"

	"tilewise/ui/internal/widgets/kit"
)

const (
	noticeMargin = 8
	// leastScreenHeight is what a screen keeps under a long notice, even if some is then out of sight.
	leastScreenHeight = 240
)

// layOut gives a notice room of its own, so that it never hides the board or a button.
func (w *Window) layOut(size fyne.Size) {
	size = size.Max(leastSize) // Windows gives a minimised window no size at all.
	hasNewMeasures := w.kit.FitWindow(size)
	notices := w.notices.view
	var top float32
	if notices.Visible() {
		margin := noticeMargin * w.kit.Zoom()
		x, width := w.kit.ColumnIn(size.Width)
		height := w.notices.HeightAt(width)
		kit.Put(notices, x, margin, width, height)
		top = margin + height
	}
	room := w.arrows.put(size, top)
	kit.Put(w.stage, 0, top, room.Width, max(min(leastScreenHeight, room.Height), room.Height-top))
	kit.Put(w.toast, 0, top, room.Width, room.Height-top)
	w.kit.Tooltip().Hide()
	if hasNewMeasures {
		w.stage.Refresh()
		w.arrows.view.Refresh()
		notices.Refresh()
		w.toast.follow()
	}
}

func (w *Window) fillStage(size fyne.Size) {
	for _, view := range w.stage.Objects {
		view.Resize(size)
	}
}
