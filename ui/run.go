// Package ui is the app as a player meets it. It only wires together the packages under it.
package ui

import (
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"sync"

	"fyne.io/fyne/v2"

	"tilewise/config"
	"tilewise/internal/storage"
	"tilewise/ui/internal/cli"
	"tilewise/ui/internal/device"
	"tilewise/ui/internal/game2048"
	"tilewise/ui/internal/gamematch3"
	"tilewise/ui/internal/games"
	"tilewise/ui/internal/shell"
	"tilewise/ui/internal/sound/speaker"
)

// allGames is the one place that lists the games.
var allGames = games.List{game2048.Descriptor, gamematch3.Descriptor}

// Main runs the process's command line, which with no command opens the window, and returns its exit status.
func Main(version string, newApp func() fyne.App) int {
	// A phone has no command line, and no home folder for the commands to look in.
	if device.IsPhone && len(os.Args) < 2 {
		return runOnPhone(newApp())
	}
	return cli.Main(version, allGames, func(launch cli.Launch) error {
		if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
			return errors.New("there is no display to open the window on; the commands in --help need none")
		}
		return run(newApp(), launch)
	})
}

func runOnPhone(fyneApp fyne.App) (status int) {
	dir := fyneApp.Storage().RootURI().Path()
	source := config.NewSource(filepath.Join(dir, config.FileName), nil)
	if err := run(fyneApp, cli.Launch{Config: source, Files: storage.System(), DataDir: dir}); err != nil {
		log.Print(err)
		return 1
	}
	return 0
}

// run returns when the window is closed and everything is saved.
func run(fyneApp fyne.App, launch cli.Launch) error {
	lastCrash := shell.CatchCrashes(launch.Files, launch.DataDir)

	// Until its loop has started, Fyne would run a job's finish on the job's own goroutine.
	started := make(chan struct{})
	start := sync.OnceFunc(func() { close(started) })
	fyneApp.Lifecycle().SetOnStarted(start)
	a := newApp(fyneApp, launch, func(action func()) {
		<-started
		fyne.Do(action)
	})
	a.kit.Sound.Open = speaker.Open
	if lastCrash != "" {
		a.window.ReportCrash(lastCrash)
	}
	fyneApp.Run()
	start()

	if err := a.close(); err != nil {
		return fmt.Errorf("the last moves could not be saved: %w", err)
	}
	return nil
}
