// Package ui is the app as a player meets it. It only wires together the packages under it.
package ui

import (
	"fmt"

	"fyne.io/fyne/v2"

	"tilewise/internal/cli/startup"
	"tilewise/ui/internal/app/shell"
	"tilewise/ui/internal/games"
	"tilewise/ui/internal/games/game2048"
	"tilewise/ui/internal/games/gamematch3"
	"tilewise/ui/internal/platform/sound/speaker"
)

// allGames is the one place that lists the games.
var allGames = games.List{game2048.Descriptor, gamematch3.Descriptor}

// open shows the window, and returns its loop. That ends when the window is closed and everything is saved.
func open(fyneApp fyne.App, launch startup.Launch) (a *app, loop func() error) {
	lastCrash := shell.CatchCrashes(launch.Files, launch.DataDir)

	onWindow := newFyneThread()
	fyneApp.Lifecycle().SetOnStarted(onWindow.start)
	a = newApp(fyneApp, launch, onWindow)
	a.kit.Sound.Open = speaker.Open
	if lastCrash != "" {
		a.window.ReportCrash(lastCrash)
	}
	return a, func() error {
		fyneApp.Run()
		onWindow.start()
		if err := a.close(); err != nil {
			return fmt.Errorf("the last moves could not be saved: %w", err)
		}
		return nil
	}
}
