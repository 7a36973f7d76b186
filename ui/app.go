package ui

import (
	"fyne.io/fyne/v2"

	"tilewise/internal/store"
	"tilewise/ui/internal/cli"
	"tilewise/ui/internal/device"
	"tilewise/ui/internal/gameview"
	"tilewise/ui/internal/kit"
	"tilewise/ui/internal/library"
	"tilewise/ui/internal/preferences"
	"tilewise/ui/internal/shell"
	"tilewise/ui/internal/tasks"
	"tilewise/ui/internal/transfer"
)

// app has the parts of an open window. No package under this one is given it whole.
type app struct {
	fyne   fyne.App
	launch cli.Launch

	tasks    *tasks.Runner
	kit      *kit.Kit
	window   *shell.Window
	settings *preferences.Preferences
	store    *store.Store
	library  *library.Library
	transfer *transfer.Transfer
	screens  screens
}

// newApp opens the window. toWindow gets from any goroutine onto its thread.
func newApp(fyneApp fyne.App, launch cli.Launch, toWindow func(func())) *app {
	a := &app{fyne: fyneApp, launch: launch, tasks: tasks.NewRunner(toWindow)}
	settings, faults := launch.Config.Load()
	a.kit = kit.New(&settings)
	a.window = shell.New(fyneApp, a.kit, a.tasks)
	a.settings = preferences.New(preferences.Needs{
		Source:  launch.Config,
		Tasks:   a.tasks,
		Notices: a.window,
		Words:   a.kit.Words,
		Changed: a.followSettings,
	}, settings, faults)
	a.store = library.OpenStore(launch.DataDir, a.tasks, a.window, a.kit.Words)
	a.library = a.newLibrary()
	a.transfer = a.newTransfer()
	a.screens = a.newScreens()
	a.bindKeys()
	a.followLifecycle()

	// The system takes longer to open a window than a long game takes to replay, so the two go side by side.
	a.library.Open(launch.Kind, gameview.Request{Level: launch.Level, Game: launch.Game})
	a.window.Show(launch.DataDir)
	return a
}

func (a *app) newLibrary() *library.Library {
	return library.New(library.Needs{
		Games:   allGames,
		Store:   a.store,
		Tasks:   a.tasks,
		Notices: a.window,
		Words:   a.kit.Words,
		Show:    a.window.Home,
	}, gameview.Needs{
		Kit:       a.kit,
		Tasks:     a.tasks,
		Navigator: a.window,
		Notices:   a.window,
		Settings:  a.settings,
		Store:     a.store,
		Levels:    a.launch.Config,
		Links: gameview.Links{
			NewSwitch: a.newGameSwitch,
			Records:   a.openRecords,
			Menu:      a.openMenu,
			Review:    a.openReplay,
			Explore:   a.openExplore,
			Copy:      func(text string) { a.transfer.Copy(text) },
		},
	})
}

func (a *app) newGameSwitch() *kit.Switch {
	chosen := func() int { return a.library.Chosen() }
	return a.kit.NewSwitch(allGames.Names(a.kit.Words), chosen, func(index int) { a.library.Choose(index) })
}

func (a *app) newTransfer() *transfer.Transfer {
	return &transfer.Transfer{
		Kit:         a.kit,
		Tasks:       a.tasks,
		Notices:     a.window,
		Settings:    a.settings,
		Games:       allGames,
		Store:       a.store,
		Clipboard:   a.fyne.Clipboard(),
		Dialogs:     a.window,
		Play:        a.library.Play,
		ShowRecords: a.showRecords,
	}
}

func (a *app) followSettings() {
	a.kit.Apply(a.settings.Now())
	a.library.Screen().FollowSettings()
	a.window.Refresh()
}

func (a *app) followLifecycle() {
	lifecycle := a.fyne.Lifecycle()
	lifecycle.SetOnEnteredForeground(func() { a.tasks.InTurn(a.library.CatchUp) })
	lifecycle.SetOnExitedForeground(a.leaveForeground)
	lifecycle.SetOnStopped(a.saveNow)
}

func (a *app) leaveForeground() {
	if !device.IsPhone {
		a.library.Save()
		return
	}
	a.tasks.InTurn(func() { a.library.Screen().Halt() })
	a.saveNow() // A phone may end an app in the background without another word.
}

// saveNow is for when no window is on show to be kept waiting. A failure shows as a notice, if one comes back.
func (a *app) saveNow() { _ = a.store.Flush() }

func (a *app) close() error {
	a.tasks.Stop()
	a.window.Close(a.launch.DataDir) // Its screens cancel their jobs.
	a.tasks.Wait()
	a.settings.Close()
	return a.library.Close()
}
