package kit

import "fyne.io/fyne/v2"

// Everything grows, by quarters, in a window that is larger both ways than one of these.
var unzoomedTall, unzoomedWide = fyne.NewSize(420, 720), fyne.NewSize(880, 576)

const (
	zoomSteps = 4
	// usualSideMargin keeps a board clear of a phone's own edge gestures. Only a window under smallWindow has less.
	usualSideMargin, leastSideMargin, leastTopMargin = 16, 12, 8
	smallWindow                                      = 360
	// besideBoard is what a wide frame has beside a board of its height, unless that is under leastWide.
	besideBoard, leastWide = 336, 760
)

// Frame is the part of a screen that lies within the margins. All screens of a window have the same.
type Frame struct{ X, Y, Width, Height float32 }

// Right returns where the frame ends across.
func (f Frame) Right() float32 { return f.X + f.Width }

// Bottom returns where the frame ends down.
func (f Frame) Bottom() float32 { return f.Y + f.Height }

// Zoom returns how much larger than usual every screen's text and controls are drawn.
func (k *Kit) Zoom() float32 {
	times := func(unzoomed fyne.Size) float32 {
		return min(k.window.Width/unzoomed.Width, k.window.Height/unzoomed.Height)
	}
	return max(1, Whole(zoomSteps*max(times(unzoomedTall), times(unzoomedWide)))/zoomSteps)
}

// FitWindow notes the window's size. It reports whether the screen needs a refresh, as its measures have
// changed in a way that its parts cannot tell from their own sizes.
func (k *Kit) FitWindow(size fyne.Size) bool {
	before, zoom, frame := k.window, k.Zoom(), k.FrameIn(k.window)
	k.window = size
	hasOtherColumn := size.Width == before.Width && k.FrameIn(size).Width != frame.Width
	return k.Zoom() != zoom || hasOtherColumn
}

// FrameIn returns the frame of a screen. Its margins follow the window, so a notice above it changes none.
func (k *Kit) FrameIn(screen fyne.Size) Frame {
	side, top := k.margins(fyne.NewSize(screen.Width, k.window.Height))
	return Frame{X: side, Y: top, Width: screen.Width - 2*side, Height: screen.Height - 2*top}
}

// ColumnIn returns where the frame lies across a screen's width.
func (k *Kit) ColumnIn(total float32) (x, width float32) {
	frame := k.FrameIn(fyne.NewSize(total, 0))
	return frame.X, frame.Width
}

// margins are least in a small window, and a share of a large one.
func (k *Kit) margins(window fyne.Size) (side, top float32) {
	const (
		// The top margin is a share of what the height has above these.
		tightTall, tightWide, spareShare = 400, 200, 12
		widthInMargins, heightInMargins  = 26, 16
	)
	z := k.Zoom()
	side = usualSideMargin * z
	if min(window.Width, window.Height) < smallWindow {
		side = leastSideMargin
	}
	if window.Width <= window.Height {
		side = max(side, window.Width/widthInMargins)
		top = min(side, max(leastTopMargin, (window.Height-tightTall)/spareShare))
		return Whole(side), Whole(top)
	}
	top = min(window.Height/heightInMargins, (window.Height-tightWide)/spareShare)
	top = Whole(max(leastTopMargin, top))
	widest := max(leastWide*z, window.Height-2*top+besideBoard*z)
	return Whole(max(side, top, (window.Width-widest)/2)), top
}
