package ui

import (
	"tilewise/logic/play"
	"tilewise/ui/internal/app/shell"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/screens/calendar"
	"tilewise/ui/internal/screens/drilling"
	"tilewise/ui/internal/screens/explore"
	"tilewise/ui/internal/screens/focus"
	"tilewise/ui/internal/screens/help"
	"tilewise/ui/internal/screens/imports"
	"tilewise/ui/internal/screens/learn"
	"tilewise/ui/internal/screens/menu"
	"tilewise/ui/internal/screens/practice"
	"tilewise/ui/internal/screens/records"
	"tilewise/ui/internal/screens/replay"
	"tilewise/ui/internal/screens/settings"
	"tilewise/ui/internal/screens/unsaved"
)

// allScreens give a screen of each kind that is not open. Each is built when it is first needed.
type allScreens struct {
	calendar func() *calendar.Screen
	help     func() *help.Screen
	learn    func() *learn.Screen
	practice func() *practice.Screen
	drilling func() *drilling.Screen
	imports  func() *imports.Screen
	menu     func() *menu.Screen
	backup   func() *menu.Backup
	share    func() *menu.Share
	records  func() *records.Screen
	settings func() *settings.Screen
	unsaved  func() *unsaved.Screen
	explore  func() *explore.Screen
	focus    func() *focus.Screen
	replay   map[play.Kind]func() *replay.Screen
}

func (a *app) newScreens() allScreens {
	all := allScreens{
		calendar: shell.Reuse(a.window, a.newCalendar),
		learn:    shell.Reuse(a.window, a.newLearn),
		practice: shell.Reuse(a.window, a.newPractice),
		drilling: shell.Reuse(a.window, a.newDrilling),
		help:     shell.Reuse(a.window, a.newHelp),
		imports:  shell.Reuse(a.window, a.newImports),
		menu:     shell.Reuse(a.window, a.newMenu),
		backup:   shell.Reuse(a.window, a.newBackup),
		share:    shell.Reuse(a.window, a.newShare),
		records:  shell.Reuse(a.window, a.newRecords),
		settings: shell.Reuse(a.window, a.newSettings),
		unsaved:  shell.Reuse(a.window, a.newUnsaved),
		explore:  shell.Reuse(a.window, a.newExplore),
		focus:    shell.Reuse(a.window, a.newFocus),
		replay:   map[play.Kind]func() *replay.Screen{},
	}
	for _, game := range allGames {
		build := func() *replay.Screen { return replay.New(a.replayNeeds(), game) }
		all.replay[game.Kind] = shell.Reuse(a.window, build)
	}
	return all
}

func (a *app) common() screens.Common {
	return screens.Common{
		Kit:       a.kit,
		Tasks:     a.tasks,
		Navigator: a.window,
		Notices:   a.window,
		Settings:  a.settings,
	}
}

func (a *app) newCalendar() *calendar.Screen {
	return calendar.New(calendar.Needs{
		Common:  a.common(),
		Library: a.library,
		Date:    a.library.Clock.Date,
		Play:    a.playDaily,
		Replay:  a.openReplay,
	})
}

func (a *app) newHelp() *help.Screen {
	return help.New(help.Needs{
		Common:  a.common(),
		Games:   allGames,
		Version: a.fyne.Metadata().Version,
	})
}

func (a *app) newImports() *imports.Screen {
	return imports.New(imports.Needs{
		Common:  a.common(),
		Library: a.library,
		Records: a.showRecords,
	})
}

func (a *app) newMenu() *menu.Screen {
	return menu.New(menu.Needs{
		Common:    a.common(),
		Games:     allGames,
		Library:   a.library,
		Date:      a.library.Clock.Date,
		Daily:     a.playDaily,
		Calendar:  a.openCalendar,
		Replay:    a.openReplay,
		Explore:   a.openExplore,
		Configure: a.openSettings,
		Help:      a.openHelp,
		Mute:      a.toggleMute,
		Autoplay:  a.startAutoplay,
		Share:     a.shareInPlay,
		Backup:    a.openBackup,
	})
}

func (a *app) newShare() *menu.Share {
	return menu.NewShare(menu.ShareNeeds{
		Common:   a.common(),
		Games:    allGames,
		Exporter: a.transfer,
		BestLine: a.library.BestLine,
		Paste:    a.pasteByButton,
		OpenFile: a.transfer.OpenFile,
	})
}

func (a *app) newBackup() *menu.Backup {
	return menu.NewBackup(menu.BackupNeeds{
		Common: a.common(),
		Save:   a.saveBackup,
		Open:   a.transfer.OpenFile,
	})
}

func (a *app) newRecords() *records.Screen {
	return records.New(records.Needs{
		Common:  a.common(),
		Games:   allGames,
		Library: a.library,
		Replay:  a.openReplay,
		Lesson:  a.openLesson,
	})
}

func (a *app) newSettings() *settings.Screen {
	return settings.New(settings.Needs{
		Common:   a.common(),
		Games:    allGames,
		Keyboard: a.window.Keyboard(),
		Path:     a.launch.Config.Path(),
	})
}

func (a *app) newUnsaved() *unsaved.Screen {
	return unsaved.New(unsaved.Needs{
		Common:     a.common(),
		Dir:        a.launch.DataDir,
		Retry:      a.askToQuit,
		QuitAnyway: a.quitAnyway,
	})
}

func (a *app) replayNeeds() replay.Needs {
	return replay.Needs{
		Common:   a.common(),
		Library:  a.library,
		Share:    a.openShare,
		Practise: a.openPuzzles,
		Rated:    a.openRated,
		Lesson:   a.openLesson,
		Explore:  a.openExplore,
		Try:      a.tryMove,
		Tutor:    a.tutor,
		Verdict:  a.openVerdict,
	}
}

func (a *app) newFocus() *focus.Screen {
	return focus.New(focus.Needs{
		Common:      a.common(),
		Tutor:       a.tutor,
		Lesson:      a.openLesson,
		PlayCoached: a.playCoached,
	}, allGames.Coached())
}

func (a *app) newExplore() *explore.Screen {
	return explore.New(explore.Needs{
		Common:    a.common(),
		Game:      a.library,
		Tutor:     a.tutor,
		Keyboard:  a.window.Keyboard(),
		Play:      a.library.Play,
		Drill:     a.drillPosition,
		Copy:      a.transfer.Copy,
		Clipboard: a.transfer.Clipboard,
	}, allGames.Coached())
}
