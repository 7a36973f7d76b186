package shell

import (
	"encoding/json"
	"path/filepath"

	"fyne.io/fyne/v2"

	"tilewise/internal/base/device"
	"tilewise/internal/base/storage"
	"tilewise/internal/base/textfile"
	"tilewise/ui/internal/platform/host"
	"tilewise/ui/internal/widgets/kit"
)

const (
	sizeFile    = "window.json"
	maxSizeFile = 1 << 20
)

var (
	// firstSize fits a screen of 1024×600, and one of 1920×1080 at scale 2.
	firstSize = fyne.NewSize(800, 480)
	leastSize = fyne.NewSize(300, leastHeight())
	// mostSize is what every graphics card can draw.
	mostSize = fyne.NewSquareSize(4096)
)

func leastHeight() float32 {
	if device.IsDesktop {
		return 280
	}
	return 120 // A phone on its side has little more above its keyboard.
}

// shape is what sizeFile holds. A maximised window keeps the size that it would return to.
type shape struct {
	Width     float32 `json:"width"`
	Height    float32 `json:"height"`
	Maximised bool    `json:"maximised,omitempty"`
}

func (s shape) size() fyne.Size {
	if s.Width < 1 || s.Height < 1 {
		return firstSize
	}
	return fyne.NewSize(s.Width, s.Height).Max(leastSize).Min(mostSize)
}

func shapeIn(files storage.Files, path string) (saved shape) {
	text, err := textfile.Read(files, path, maxSizeFile)
	if err != nil || json.Unmarshal(text, &saved) != nil {
		return shape{}
	}
	return saved
}

// saveShape fails in silence, as the window then only opens at its first size.
func saveShape(files storage.Files, dir string, latest shape) {
	text, err := json.Marshal(latest)
	if err == nil && !device.IsPhone {
		_ = files.Replace(filepath.Join(dir, sizeFile), text)
		dropShapeCopies(files, dir)
	}
}

// dropShapeCopies deletes the copies of sizeFile that a sync tool has kept in a conflict.
func dropShapeCopies(files storage.Files, dir string) {
	names, _ := files.List(dir)
	for _, name := range names {
		path := filepath.Join(dir, name)
		if storage.IsCopyOf(sizeFile, name) && shapeIn(files, path).Width > 0 {
			_ = files.Remove(path)
		}
	}
}

// open puts the frame on the screen.
func (w *Window) open(saved shape, runNext func() bool) {
	w.native = host.WindowOf(w.frame)
	w.wantedScale().apply()
	w.frame.Resize(saved.size())
	if device.IsDesktop {
		w.runNext = runNext
	}
	w.frame.Show()
	w.runNext = nil
	if size := w.onScreen(saved.size()); size != saved.size() { // Only a shown window knows its scale.
		w.frame.Resize(size)
	}
	if saved.Maximised {
		w.native.Maximise()
	}
	w.shape.Maximised = saved.Maximised
}

// minSize also lets finished jobs run while the window opens. It is the only call that Fyne makes between
// creating a window, which is slow, and painting it. So a game that has loaded by then is in the first
// frame, which would otherwise be blank.
func (w *Window) minSize() fyne.Size {
	runNext := w.runNext
	w.runNext = nil
	for runNext != nil && w.Top() == nil {
		if !runNext() {
			break
		}
	}
	return w.least
}

// onScreen shrinks a size that has outgrown the screen, as at a larger scale.
func (w *Window) onScreen(size fyne.Size) fyne.Size {
	const share = 0.9 // The rest is for the title bar.
	pixels, scale := w.native.Room(), w.frame.Canvas().Scale()
	room := fyne.NewSize(pixels.Width/scale, pixels.Height/scale)
	if room.IsZero() || size.Min(room) == size {
		return size
	}
	return size.Min(fyne.NewSize(share*room.Width, share*room.Height)).Max(leastSize)
}

// noteSize keeps the shape to open with next time. It asks the system for the window's state at each
// resize, as at quitting there is no window left to ask.
func (w *Window) noteSize(size fyne.Size) {
	if w.native == nil || size == w.laidOut {
		return
	}
	w.laidOut = size
	switch w.state() {
	case host.Ordinary:
		// Fyne rounds up to whole pixels, so with the fractions the window would grow at each start.
		w.shape = shape{Width: kit.Whole(size.Width), Height: kit.Whole(size.Height)}
	case host.Maximised:
		w.shape.Maximised = true
	}
}

func (w *Window) state() host.State {
	if w.frame.FullScreen() {
		return host.Temporary
	}
	return w.native.State()
}

// ToggleFullScreen fills the screen, or goes back to the window. Phones and browsers see to that themselves.
func (w *Window) ToggleFullScreen() {
	if !device.IsDesktop {
		return
	}
	before, isLeaving := w.shape, w.frame.FullScreen()
	w.frame.SetFullScreen(!isLeaving)
	if isLeaving && !before.Maximised {
		w.frame.Resize(before.size()) // Fyne forgets it at a change of theme or scale in full screen.
		w.keepDrawing()
	}
}
