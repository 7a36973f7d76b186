package gametest

import (
	"context"
	"sync"
	"testing"

	"tilewise/config"
	"tilewise/internal/base/storage"
	"tilewise/internal/levels"
	"tilewise/internal/saves"
	"tilewise/internal/saves/store"
	"tilewise/logic/play"
	"tilewise/ui/internal/app/library"
	"tilewise/ui/internal/app/preferences"
	"tilewise/ui/internal/app/shell"
	"tilewise/ui/internal/games"
	"tilewise/ui/internal/games/gameview"
	"tilewise/ui/internal/platform/tasks"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/widgets/kit"
)

// Stage is a window with one game, its saves and its settings. It has no other screens to link to.
type Stage struct {
	Player
	Settings *preferences.Preferences
	// Quit closes the window. It acts only once for each Open.
	Quit func()

	games games.List
}

// NewStage returns one on an empty folder, which is not open yet.
func NewStage(tb testing.TB, game *games.Descriptor) *Stage {
	return &Stage{Player: NewPlayer(tb), games: games.List{game}}
}

// Starter returns the function that opens a stage for a game, with a settings file and a first game or nil.
func Starter(game *games.Descriptor) func(tb testing.TB, settings string, first *play.Game) *Stage {
	return func(tb testing.TB, settings string, first *play.Game) *Stage {
		s := NewStage(tb, game)
		s.Write(config.FileName, settings)
		s.Open(first)
		return s
	}
}

// Open shows a game, or with nil the one that was open last.
func (s *Stage) Open(first *play.Game) {
	app, source := s.NewApp(), config.NewSource(s.SettingsPath(), nil)
	settings, faults := source.Load()
	k, runner := kit.New(&settings), tasks.NewRunner(s.Do)
	s.Window = shell.New(app, k, runner)
	s.Settings = preferences.New(preferences.Needs{
		Source: source, Tasks: runner, Notices: s.Window, Words: k.Words, Changed: s.followSettings,
	}, settings, faults)
	s.Store = store.Open(storage.System(), s.Dir, func(event saves.Event) {
		runner.Post(context.Background(), func() { s.Library.ShowEvent(event) })
	})

	newSwitch := func() *kit.Switch { return k.NewSwitch(s.games.Names(k.Words), func() int { return 0 }, nil) }
	s.Library = library.New(library.Needs{
		Games: s.games, Store: s.Store, Tasks: runner, Notices: s.Window, Words: k.Words, Show: s.Window.Home,
	}, gameview.Needs{
		Common: screens.Common{
			Kit: k, Tasks: runner, Navigator: s.Window, Notices: s.Window, Settings: s.Settings,
		},
		Store:  s.Store,
		Levels: levels.Beside(source.Path()),
		Tutor:  noTutor{},
		Links:  gameview.Links{NewSwitch: newSwitch},
	})
	s.Library.Open("", gameview.Request{Game: first})
	s.Window.Show(storage.System(), s.Dir, nil, s.RunNext)

	s.Drive(s.Window.Frame(), k, runner, s.Window.Handle)
	s.Quit = sync.OnceFunc(s.close)
	s.TB.Cleanup(s.Quit)
	s.FinishJobs()
	s.Settle()
}

// Reopen quits, and opens the same folder again.
func (s *Stage) Reopen() {
	s.Quit()
	s.Open(nil)
}

func (s *Stage) followSettings() {
	s.Kit.Apply(s.Settings.Now())
	s.Game().FollowSettings()
	s.Window.Refresh()
}

func (s *Stage) close() {
	s.Tasks.Stop()
	s.Window.Close(storage.System(), s.Dir)
	s.Tasks.Wait()
	s.Settings.Close()
	_ = s.Library.Close() // Some tests leave a folder that cannot be written.
}
