// Package ui is the app as a player meets it. It only wires together the packages under it.
package ui

import (
	"fmt"
	"sync"

	"fyne.io/fyne/v2"

	"tilewise/internal/pause"
	"tilewise/ui/internal/game2048"
	"tilewise/ui/internal/gamematch3"
	"tilewise/ui/internal/games"
	"tilewise/ui/internal/shell"
	"tilewise/ui/internal/sound/speaker"
	"tilewise/ui/internal/startup"
)

// allGames is the one place that lists the games.
var allGames = games.List{game2048.Descriptor, gamematch3.Descriptor}

// open shows the window, and returns its loop. That ends when the window is closed and everything is saved.
func open(fyneApp fyne.App, launch startup.Launch) (a *app, loop func() error) {
	lastCrash := shell.CatchCrashes(launch.Files, launch.DataDir)

	// Until its loop has started, Fyne would run a job's finish on the job's own goroutine.
	started := make(chan struct{})
	start := sync.OnceFunc(func() { close(started) })
	fyneApp.Lifecycle().SetOnStarted(start)
	a = newApp(fyneApp, launch, func(action func()) {
		<-started
		fyne.Do(func() {
			action()
			pause.Offer() // Laying out a new screen and drawing it are each long enough alone.
		})
	})
	a.kit.Sound.Open = speaker.Open
	if lastCrash != "" {
		a.window.ReportCrash(lastCrash)
	}
	return a, func() error {
		fyneApp.Run()
		start()
		if err := a.close(); err != nil {
			return fmt.Errorf("the last moves could not be saved: %w", err)
		}
		return nil
	}
}
