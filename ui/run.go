// Package ui is the app as a player meets it: the window, its screens and the command line.
package ui

import (
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime"

	"fyne.io/fyne/v2"

	"tilewise/config"
	"tilewise/ui/internal/cli"
	"tilewise/ui/internal/words"
)

// Main runs the process's command line, which with no command opens the window, and returns its exit status.
func Main(version string, newApp func() fyne.App) int {
	// A phone has no command line, and no home folder for the commands to look in.
	if onPhone && len(os.Args) < 2 {
		app := newApp()
		dir := app.Storage().RootURI().Path()
		if err := run(app, cli.Launch{Config: config.NewSource(filepath.Join(dir, config.FileName), nil), DataDir: dir}); err != nil {
			log.Print(err)
			return 1
		}
		return 0
	}
	return cli.Main(version, func(launch cli.Launch) error {
		if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
			return errors.New("there is no display to open the window on; the commands in --help need none")
		}
		return run(newApp(), launch)
	})
}

// run returns when the window is closed and everything is saved.
func run(app fyne.App, launch cli.Launch) error {
	lastCrash := keepCrashLog(launch.DataDir)
	w := newWindow(app, launch, fyne.Do)
	if lastCrash != "" {
		w.post("notice.crashed", words.Args{"Path": words.Plain(lastCrash)})
	}
	app.Run()
	if err := w.close(); err != nil {
		return fmt.Errorf("the last moves could not be saved: %w", err)
	}
	return nil
}
