// Package gametest helps to test a window that has a game in it: it plays both games, reads their boards
// off the canvas, and has a stage for a game's screen alone.
package gametest

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/require"

	"tilewise/config"
	"tilewise/internal/saves/session"
	"tilewise/internal/saves/store"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/play"
	"tilewise/ui/internal/app/library"
	"tilewise/ui/internal/app/shell"
	"tilewise/ui/internal/games/gameview"
	"tilewise/ui/internal/uitest"
)

// WithoutAnimation is a settings file.
const WithoutAnimation = "animation: {enabled: false}"

// Player plays in a window, which is a Stage's or that of the whole app.
type Player struct {
	uitest.Driver
	// Dir has the settings and the saved games.
	Dir     string
	Window  *shell.Window
	Store   *store.Store
	Library *library.Library
}

// NewPlayer returns one with an empty folder, and no window yet.
func NewPlayer(tb testing.TB) Player {
	tb.Setenv("LANGUAGE", "en")
	return Player{Driver: uitest.Driver{View: uitest.View{TB: tb}}, Dir: tb.TempDir()}
}

// NewApp returns a fresh app of Fyne's, and gives the player a fresh thread for it.
func (p *Player) NewApp() fyne.App {
	p.Thread = uitest.NewThread(p.TB)
	app := test.NewTempApp(p.TB)
	// Fyne's caches read the clock only at a picture, and would date new renderers from an earlier test's.
	test.NewCanvas().Capture()
	return app
}

// SettingsPath returns where the settings file is.
func (p *Player) SettingsPath() string { return filepath.Join(p.Dir, config.FileName) }

// Write puts a file in the folder.
func (p *Player) Write(name, text string) {
	path := filepath.Join(p.Dir, name)
	require.NoError(p.TB, os.MkdirAll(filepath.Dir(path), 0o700))
	require.NoError(p.TB, os.WriteFile(path, []byte(text), 0o600))
}

// SettingsFile returns the file once all changes have been written.
func (p *Player) SettingsFile() string {
	p.FinishJobs()
	text, err := os.ReadFile(p.SettingsPath())
	require.NoError(p.TB, err)
	return string(text)
}

// SavedRecord returns the game in play as the disk has it.
func (p *Player) SavedRecord() *play.Record {
	require.NoError(p.TB, p.Store.Flush())
	game, err := playtest.Current(p.Dir, "")
	require.NoError(p.TB, err)
	return game.Record()
}

// Begin puts a game in play.
func (p *Player) Begin(game *play.Game) {
	p.Library.Play(game)
	p.FinishTurn()
}

// Game returns the screen of the game in play.
func (p *Player) Game() *gameview.Screen { return p.Library.Screen() }

// Latest returns the snapshot on that screen.
func (p *Player) Latest() *session.Snapshot { return p.Game().Latest() }

// Moves returns how many have been made in the game in play.
func (p *Player) Moves() int { return p.Latest().Moves }

// ShowsGame reports whether no screen covers the game.
func (p *Player) ShowsGame() bool { return p.Window.Top() == p.Game() }

// ShowsNotice reports whether a notice is on show.
func (p *Player) ShowsNotice() bool { return slices.Contains(p.Said(), "Dismiss") }

// SkipUnderRace is for tests that draw much, and so take ten times as long under the race detector.
func SkipUnderRace(tb testing.TB) {
	tb.Helper()
	if playtest.UnderRace {
		tb.Skip("make test runs this in the pass without -race")
	}
}
