package ui

import (
	"context"

	"fyne.io/fyne/v2"

	"tilewise/internal/base/device"
	"tilewise/internal/cli/startup"
	"tilewise/internal/exchange"
	"tilewise/internal/levels"
	"tilewise/internal/saves"
	"tilewise/internal/saves/store"
	"tilewise/logic/play"
	"tilewise/ui/internal/app/library"
	"tilewise/ui/internal/app/preferences"
	"tilewise/ui/internal/app/shell"
	"tilewise/ui/internal/app/transfer"
	"tilewise/ui/internal/app/tutor"
	"tilewise/ui/internal/games/gameview"
	"tilewise/ui/internal/platform/tasks"
	"tilewise/ui/internal/widgets/kit"
)

// app has the parts of an open window. No package under this one is given it whole.
type app struct {
	fyne   fyne.App
	launch startup.Launch

	tasks    *tasks.Runner
	kit      *kit.Kit
	window   *shell.Window
	settings *preferences.Preferences
	store    *store.Store
	library  *library.Library
	tutor    *tutor.Tutor
	transfer *transfer.Transfer
	screens  allScreens
	// pasteByButton is the menu's Paste, for which a browser has to ask the player.
	pasteByButton func()
	// backedUp is called after each backup that is saved.
	backedUp func()
	// givenUp is set when the player has quit in the knowledge that some moves are not in the data folder.
	givenUp bool
}

// newApp opens the window.
func newApp(fyneApp fyne.App, launch startup.Launch, onWindow thread) *app {
	a := &app{fyne: fyneApp, launch: launch, tasks: tasks.NewRunner(onWindow.Do)}
	settings, faults := launch.Config.Load()
	a.kit = kit.New(&settings)
	a.window = shell.New(fyneApp, a.kit, a.tasks)
	a.window.SetScale(settings.Window.Scale)
	a.window.SetArrows(settings.Input.Arrows)
	a.settings = preferences.New(preferences.Needs{
		Source:  launch.Config,
		Tasks:   a.tasks,
		Notices: a.window,
		Words:   a.kit.Words,
		Changed: a.followSettings,
	}, settings, faults)
	a.store = store.Open(launch.Files, launch.DataDir, func(event saves.Event) {
		a.tasks.Post(context.Background(), func() { a.library.ShowEvent(event) })
	})
	a.tutor = tutor.New(tutor.Needs{Store: a.store, Tasks: a.tasks, Notices: a.window, Words: a.kit.Words})
	a.library = a.newLibrary()
	a.transfer = a.newTransfer()
	a.pasteByButton, a.backedUp = a.transfer.Paste, tasks.Nothing
	a.screens = a.newScreens()
	a.bindKeys()
	a.followLifecycle()

	// The system takes longer to open a window than a long game takes to replay, so the two go side by side.
	request := gameview.Request{Level: launch.Level, Game: launch.Game, Resume: launch.Resume}
	a.library.Start(launch.Refuges, launch.Kind, request)
	// The game does not wait for the progress.
	a.tasks.InTurn(func() { a.tutor.FollowDate(a.library.Clock.Date) })
	a.window.Show(launch.Files, launch.DataDir, a.askToQuit, onWindow.RunNext)
	a.window.OnDrop(a.transfer.Drop)
	a.transfer.Warn(launch.Warning)
	if launch.Game != nil {
		a.tasks.InTurn(func() { a.library.TellOfDate(launch.Game) })
	}
	if launch.Game != nil && len(launch.Imports) > 0 {
		a.transfer.Keep(launch.Imports[0])
	} else {
		a.transfer.Receive(launch.Imports...)
	}
	if !device.IsPhone {
		a.store.Follow() // On a phone nothing else can write to an app's own storage.
	}
	return a
}

func (a *app) newLibrary() *library.Library {
	return library.New(library.Needs{
		Games:     allGames,
		Store:     a.store,
		Tasks:     a.tasks,
		Notices:   a.window,
		Words:     a.kit.Words,
		Show:      a.window.Home,
		Refreshed: a.tutor.CountDue,
	}, gameview.Needs{
		Common: a.common(),
		Store:  a.store,
		Levels: levels.Beside(a.launch.Config.Path()),
		Tutor:  a.tutor,
		Links: gameview.Links{
			Learn:      a.openLearn,
			NewSwitch:  a.newGameSwitch,
			Records:    a.openRecords,
			Menu:       a.openMenu,
			Daily:      a.playDaily,
			Review:     a.openReview,
			Explore:    a.openExplore,
			Copy:       func(text string) { a.transfer.Copy(text) },
			CopyResult: func(line, code string) { a.transfer.CopyResult(line, transfer.CodeLink, code) },
			Keyboard:   a.window.Keyboard,
			Levels: gameview.LevelLinks{
				CanLink:  func() bool { return a.transfer.CanLink() },
				Copy:     func(level levels.Level, asLink bool) { a.transfer.CopyLevel(level, asLink) },
				Save:     func(level levels.Level) { a.transfer.SaveLevel(level) },
				Paste:    func() { a.pasteByButton() },
				OpenFile: func() { a.transfer.OpenFile() },
			},
		},
	})
}

func (a *app) newGameSwitch() *kit.Switch {
	chosen := func() int { return a.library.Chosen() }
	return a.kit.NewSwitch(allGames.Names(a.kit.Words), chosen, func(index int) { a.library.Choose(index) })
}

func (a *app) newTransfer() *transfer.Transfer {
	return transfer.New(transfer.Needs{
		Kit:       a.kit,
		Tasks:     a.tasks,
		Notices:   a.window,
		Settings:  a.settings,
		Games:     allGames,
		Store:     a.store,
		Config:    a.launch.Config,
		Clipboard: a.fyne.Clipboard(),
		Dialogs:   a.window,
		Play:      a.library.PlayDeal,
		Puzzles:   a.followPuzzlesLink,
		Joined: func(rules play.Rules) {
			a.library.Refresh() // It may have taken the game in play further.
			a.showRecords(rules)
		},
		Files:  a.launch.Files,
		Review: func(id play.ID) { a.library.Read(id, a.openReplay) },
		Summarise: func(summary *exchange.Summary) {
			a.library.Refresh()
			if summary.Backups > 0 {
				a.settings.Reload()               // It may have brought themes.
				a.window.Home(a.library.Screen()) // Screens that were open show what was here before.
			}
			a.screens.imports().Open(summary)
		},
	})
}

func (a *app) followSettings() {
	a.kit.Apply(a.settings.Now())
	a.library.Screen().FollowSettings()
	a.window.SetScale(a.settings.Now().Window.Scale)
	a.window.SetArrows(a.settings.Now().Input.Arrows)
	a.window.Refresh()
}
