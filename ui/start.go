//go:build !js

package ui

import (
	"errors"
	"log"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"syscall"
	"time"

	"fyne.io/fyne/v2"

	"tilewise/config"
	"tilewise/internal/base/device"
	"tilewise/internal/base/storage"
	"tilewise/internal/base/words"
	"tilewise/internal/cli"
	"tilewise/internal/cli/startup"
	"tilewise/logic/play"
	"tilewise/theme"
	"tilewise/ui/internal/platform/host"
	"tilewise/ui/internal/widgets/kit"
)

const (
	// settleTime covers the first look at all saved games. Go would keep the start's garbage for minutes.
	settleTime = 3 * time.Second
	// garbagePercent is low, as most of the heap is the solver's and the coach's tables. Those cost a collection
	// nothing, and Go would let as much garbage gather again.
	garbagePercent = 40
)

// Picture returns a PNG picture of a game, for the command line.
func Picture(game *play.Game, look *theme.Look) ([]byte, error) {
	return allGames.PNG(game, look, words.New("en"))
}

// Main runs the process's command line, which with no command opens the window, and returns its exit status.
func Main(version string, newApp func() fyne.App) int {
	// A phone has no command line, and no home folder for the commands to look in.
	if device.IsPhone && len(os.Args) < 2 {
		return runOnPhone(newApp())
	}
	var alert string
	status := cli.Main(version, Picture, func(launch startup.Launch) error {
		if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
			return host.ErrNoDisplay
		}
		err := run(host.NewApp(newApp), launch)
		if errors.Is(err, host.ErrNoGraphics) {
			alert = playersWords(launch.Config).Text("start.no_graphics")
			return errors.New(alert)
		}
		return err
	})
	if alert != "" {
		host.Alert(alert) // It may wait for the player, so the line is printed first.
	}
	return status
}

// playersWords is for when there is no window, which has words of its own.
func playersWords(source *config.Source) *words.Catalog {
	settings, _ := source.Load()
	return words.New(kit.LanguageFor(settings.Language))
}

func runOnPhone(fyneApp fyne.App) (status int) {
	dir := fyneApp.Storage().RootURI().Path()
	source := config.NewSource(filepath.Join(dir, config.FileName), nil)
	launch := startup.Launch{Config: source, Files: storage.System(), DataDir: dir}
	if err := run(fyneApp, launch); err != nil {
		log.Print(words.English(err))
		return 1
	}
	return 0
}

func run(fyneApp fyne.App, launch startup.Launch) error {
	// A collection would take a core from opening the window, which makes too little garbage to need one.
	debug.SetGCPercent(-1)
	var loop func() error
	err := host.Open(func() fyne.Window {
		var a *app
		a, loop = open(fyneApp, launch)
		return a.window.Frame()
	})
	debug.SetGCPercent(garbagePercent)
	if err != nil {
		return err // No move has been made, so there is nothing to save.
	}
	time.AfterFunc(settleTime, debug.FreeOSMemory)
	quitOnHangUp(fyneApp)
	return loop()
}

// quitOnHangUp ends the app in good order at a logout, or when its terminal closes. Fyne does so for SIGTERM.
func quitOnHangUp(fyneApp fyne.App) {
	if signal.Ignored(syscall.SIGHUP) {
		return // It was started by nohup.
	}
	hangUp := make(chan os.Signal, 1)
	signal.Notify(hangUp, syscall.SIGHUP)
	go func() {
		<-hangUp
		fyne.Do(fyneApp.Quit)
	}()
}
