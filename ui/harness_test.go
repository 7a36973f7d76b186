package ui

import (
	"sync"
	"testing"

	"fyne.io/fyne/v2"

	"tilewise/config"
	"tilewise/internal/base/storage"
	"tilewise/internal/cli/startup"
	"tilewise/internal/exchange"
	"tilewise/internal/testkit/faulty"
	"tilewise/logic/play"
	"tilewise/ui/internal/uitest/gametest"
)

// testApp is the whole app.
type testApp struct {
	*app
	gametest.Player
	files *faulty.Files
	quit  func()
	// imports are what the next start is given.
	imports []exchange.Incoming
	// leftByBack is set when the app asks a phone to close it.
	leftByBack bool
	// hasQuit is set when the app ends itself.
	hasQuit bool
}

// start opens the app on a new folder with these settings.
func start(tb testing.TB, settings string, first *play.Game) *testApp {
	tb.Helper()
	a := newFolder(tb)
	a.Write(config.FileName, settings)
	a.open(first)
	return a
}

func newFolder(tb testing.TB) *testApp {
	return &testApp{Player: gametest.NewPlayer(tb), files: faulty.Over(storage.System())}
}

func (a *testApp) open(first *play.Game) {
	source := config.NewSource(a.SettingsPath(), nil)
	launch := startup.Launch{Config: source, Files: a.files, DataDir: a.Dir, Game: first}
	launch.Imports, a.imports = a.imports, nil
	opened := newApp(phoneApp{a.NewApp(), &a.leftByBack, &a.hasQuit}, launch, a.Thread)
	a.app, a.Window, a.Store, a.Library = opened, opened.window, opened.store, opened.library
	a.Drive(a.window.Frame(), a.kit, a.tasks, a.window.Handle)
	a.quit = sync.OnceFunc(func() { _ = opened.close() })
	a.TB.Cleanup(a.quit)
	a.FinishJobs()
	a.Settle()
}

func (a *testApp) reopen() {
	a.quit()
	a.open(nil)
}

// phoneApp is a test app whose driver can be left by Back.
type phoneApp struct {
	fyne.App
	left, quit *bool
}

func (a phoneApp) Quit() { *a.quit = true }

func (a phoneApp) Driver() fyne.Driver { return phoneDriver{a.App.Driver(), a.left} }

type phoneDriver struct {
	fyne.Driver
	left *bool
}

func (d phoneDriver) GoBack() { *d.left = true }
