package ui

import (
	"bytes"
	"encoding/json"
	"path/filepath"

	"fyne.io/fyne/v2"
	"github.com/natefinch/atomic"

	"tilewise/internal/textfile"
)

var (
	// firstSize fits a screen of 1024×600, and one of 1920×1080 at scale 2.
	firstSize = fyne.NewSize(800, 480)
	leastSize = fyne.NewSize(300, 280)
	// mostSize is what every graphics card can draw.
	mostSize = fyne.NewSquareSize(4096)
)

// frameSize is window.json.
type frameSize struct {
	Width  float32 `json:"width"`
	Height float32 `json:"height"`
}

func (w *window) sizePath() string { return filepath.Join(w.store.Dir(), "window.json") }

// openFrame shows the window, still empty, at the size that it had last.
func (w *window) openFrame() {
	var saved frameSize
	if text, err := textfile.Read(w.sizePath(), 1<<20); err != nil || json.Unmarshal(text, &saved) != nil || saved.Width < 1 || saved.Height < 1 {
		saved = frameSize(firstSize)
	}
	w.frame = w.app.NewWindow("Tilewise")
	w.frame.SetPadded(false)
	w.frame.SetContent(w.root)
	w.frame.Resize(fyne.Size(saved).Max(leastSize).Min(mostSize))
	w.frame.Show()
}

// rememberSize fails in silence, as the window then only opens at its first size.
func (w *window) rememberSize() {
	if text, err := json.Marshal(frameSize(w.root.Size())); err == nil && !onPhone {
		_ = atomic.WriteFile(w.sizePath(), bytes.NewReader(text))
	}
}
