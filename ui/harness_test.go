package ui

import (
	"cmp"
	"hash/crc32"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/require"

	"tilewise/config"
	"tilewise/internal/base/storage"
	"tilewise/internal/cli/startup"
	"tilewise/internal/exchange"
	"tilewise/internal/saves/session"
	"tilewise/internal/testkit/faulty"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/play"
	"tilewise/ui/internal/games/gameview"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/uitest"
)

var arrows = []fyne.KeyName{fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft, fyne.KeyRight}

// testApp is the whole app, on a clock that stands still until the test moves it.
type testApp struct {
	*app
	*uitest.Thread
	uitest.View
	dir   string
	files *faulty.Files
	now   time.Time
	quit  func()
	// imports are what the next start is given.
	imports []exchange.Incoming
	// timers have been set, and ring only when the test says so.
	timers []func()
	// leftByBack is set when the app asks a phone to close it.
	leftByBack bool
	// hasQuit is set when the app ends itself.
	hasQuit bool
}

// start opens the app on a new folder with these settings.
func start(tb testing.TB, settings string, first *play.Game) *testApp {
	tb.Helper()
	a := newFolder(tb)
	a.write(config.FileName, settings)
	a.open(first)
	return a
}

// skipUnderRace is for tests that draw much, and so take ten times as long under the race detector.
func skipUnderRace(tb testing.TB) {
	tb.Helper()
	if playtest.UnderRace {
		tb.Skip("make test runs this in the pass without -race")
	}
}

func newFolder(tb testing.TB) *testApp {
	return &testApp{View: uitest.View{TB: tb}, dir: tb.TempDir(), files: faulty.Over(storage.System())}
}

func (a *testApp) open(first *play.Game) {
	a.TB.Setenv("LANGUAGE", "en")
	a.Thread = uitest.NewThread(a.TB)
	source := config.NewSource(filepath.Join(a.dir, config.FileName), nil)
	launch := startup.Launch{Config: source, Files: a.files, DataDir: a.dir, Game: first}
	launch.Imports, a.imports = a.imports, nil
	fyneApp := test.NewTempApp(a.TB)
	// Fyne's caches read the clock only at a picture, and would date new renderers from an earlier test's.
	test.NewCanvas().Capture()
	opened := newApp(phoneApp{fyneApp, &a.leftByBack, &a.hasQuit}, launch, a.Thread)
	a.app, a.Canvas, a.now = opened, opened.window.Frame().Canvas(), time.Now()
	a.kit.Animator.Now = func() time.Time { return a.now }
	a.tasks.Timer = func(_ time.Duration, ring func()) { a.timers = append(a.timers, ring) }
	a.quit = sync.OnceFunc(func() { _ = opened.close() })
	a.TB.Cleanup(a.quit)
	a.finishJobs()
	a.settle()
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

func (a *testApp) write(name, text string) {
	path := filepath.Join(a.dir, name)
	require.NoError(a.TB, os.MkdirAll(filepath.Dir(path), 0o700))
	require.NoError(a.TB, os.WriteFile(path, []byte(text), 0o600))
}

// settingsFile returns the file once all changes have been written.
func (a *testApp) settingsFile() string {
	a.finishJobs()
	text, err := os.ReadFile(filepath.Join(a.dir, config.FileName))
	require.NoError(a.TB, err)
	return string(text)
}

// savedRecord returns the game in play as the disk has it.
func (a *testApp) savedRecord() *play.Record {
	require.NoError(a.TB, a.store.Flush())
	game, err := playtest.Current(a.dir, "")
	require.NoError(a.TB, err)
	return game.Record()
}

func (a *testApp) advanceClock(span time.Duration) {
	a.now = a.now.Add(span)
	a.kit.Animator.Tick()
}

// settle ends all motion.
func (a *testApp) settle() { a.advanceClock(time.Minute) }

func (a *testApp) ringTimers() {
	for _, ring := range a.timers {
		ring()
	}
	a.timers = nil
}

// playUntil rings each timer as soon as it is set, until something holds.
func (a *testApp) playUntil(what string, holds func() bool) {
	a.TB.Helper()
	a.Await(what, func() bool {
		a.ringTimers()
		return holds()
	})
}

func (a *testApp) finishJobs() { a.Finish(a.tasks) }

// finishTurn waits for the jobs that the next input would wait for.
func (a *testApp) finishTurn() {
	a.TB.Helper()
	a.Await("the end of the turn", func() bool { return !a.tasks.Awaiting() })
}

func (a *testApp) awaitText(part string) {
	a.TB.Helper()
	a.Await(part, func() bool { return a.Says(part) })
}

func (a *testApp) key(names ...fyne.KeyName) {
	for _, name := range names {
		a.Key(name)
		a.finishTurn()
	}
}

func (a *testApp) send(command input.Command) {
	a.window.Handle(command)
	a.finishTurn()
}

// press sends the meaning of a shortcut.
func (a *testApp) press(action input.Action) { a.send(input.Command{Action: action}) }

func (a *testApp) tap(label string) {
	a.TB.Helper()
	a.Tap(label)
	a.finishTurn()
}

// tapAt taps the bare board, or the room around it.
func (a *testApp) tapAt(at fyne.Position) {
	uitest.First[*input.Surface](a.View).Tapped(&fyne.PointEvent{Position: at})
	a.finishTurn()
}

func (a *testApp) resize(size fyne.Size) { a.window.Frame().Resize(size) }

func (a *testApp) openLevel(id string) {
	a.library.Open(play.Match3, gameview.Request{Level: id})
	a.finishTurn()
}

func (a *testApp) begin(game *play.Game) {
	a.library.Play(game)
	a.finishTurn()
}

func (a *testApp) game() *gameview.Screen    { return a.library.Screen() }
func (a *testApp) latest() *session.Snapshot { return a.game().Latest() }
func (a *testApp) moves() int                { return a.latest().Moves }
func (a *testApp) showsGame() bool           { return a.window.Top() == a.game() }
func (a *testApp) showsNotice() bool         { return slices.Contains(a.Said(), "Dismiss") }

// pixels returns a digest of what the window shows now.
func (a *testApp) pixels() uint32 { return crc32.ChecksumIEEE(a.Canvas.Capture().(*image.NRGBA).Pix) }

// picture is pixels once all work is done and nothing moves.
func (a *testApp) picture() uint32 {
	a.finishJobs()
	a.settle()
	return a.pixels()
}

// drawn reads a board of 2048 off the canvas, by where each number stands.
func (a *testApp) drawn() string {
	board, size := a.Find(a.game().Board), a.settings.Now().Board.Size
	cells := slices.Repeat([]string{""}, size*size)
	for _, text := range board.Texts() {
		at := text.Centre().Subtract(board.At)
		row := int(at.Y * float32(size) / board.Size().Height)
		col := int(at.X * float32(size) / board.Size().Width)
		cells[row*size+col] += text.Text()
	}
	var rows []string
	for row := range slices.Chunk(cells, size) {
		for i := range row {
			row[i] = cmp.Or(row[i], "0")
		}
		rows = append(rows, strings.Join(row, ","))
	}
	return strings.Join(rows, "/")
}
