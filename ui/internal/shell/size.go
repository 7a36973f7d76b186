package shell

import (
	"encoding/json"
	"path/filepath"

	"fyne.io/fyne/v2"

	"tilewise/internal/storage"
	"tilewise/internal/textfile"
	"tilewise/ui/internal/device"
)

const (
	sizeFile    = "window.json"
	maxSizeFile = 1 << 20
)

var (
	// firstSize fits a screen of 1024×600, and one of 1920×1080 at scale 2.
	firstSize = fyne.NewSize(800, 480)
	leastSize = fyne.NewSize(300, 280)
	// mostSize is what every graphics card can draw.
	mostSize = fyne.NewSquareSize(4096)
)

// writtenSize is what sizeFile holds.
type writtenSize struct {
	Width  float32 `json:"width"`
	Height float32 `json:"height"`
}

func savedSize(files storage.Files, dir string) fyne.Size {
	var saved writtenSize
	text, err := textfile.Read(files, filepath.Join(dir, sizeFile), maxSizeFile)
	if err == nil {
		err = json.Unmarshal(text, &saved)
	}
	if err != nil || saved.Width < 1 || saved.Height < 1 {
		return firstSize
	}
	return fyne.Size(saved).Max(leastSize).Min(mostSize)
}

// saveSize fails in silence, as the window then only opens at its first size.
func saveSize(files storage.Files, dir string, size fyne.Size) {
	text, err := json.Marshal(writtenSize(size))
	if err == nil && !device.IsPhone {
		_ = files.Replace(filepath.Join(dir, sizeFile), text)
	}
}
