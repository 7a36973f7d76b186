// Package ui is the app's window and its screens.
package ui

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"fyne.io/fyne/v2"

	"tilewise/config"
	"tilewise/logic/play"
	"tilewise/ui/internal/words"
)

// Launch says what a window opens with. Without a Config, settings and games live in the app's own storage.
type Launch struct {
	Config  *config.Source
	DataDir string
	// Game, if set, takes the place of the saved game in its slot.
	Game *play.Game
	// Kind and Level, if set, are what to open in place of what was open last.
	Kind  play.Kind
	Level string
}

// Run opens the window, and returns when it is closed and everything is saved.
func Run(newApp func() fyne.App, launch Launch) error {
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
		return errors.New("there is no display to open the window on; the commands in --help need none")
	}
	app := newApp()
	if launch.Config == nil {
		launch.DataDir = app.Storage().RootURI().Path()
		launch.Config = config.NewSource(filepath.Join(launch.DataDir, config.FileName), nil)
	}
	lastCrash := keepCrashLog(launch.DataDir)
	w := newWindow(app, launch, fyne.Do)
	if lastCrash != "" {
		w.post("notice.crashed", words.Args{"Path": words.Plain(lastCrash)})
	}
	w.frame.ShowAndRun()
	if err := w.close(); err != nil {
		return fmt.Errorf("the last moves could not be saved: %w", err)
	}
	return nil
}
