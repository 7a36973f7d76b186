package ui

import (
	"reflect"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/learn/lesson"
	"tilewise/internal/records"
	"tilewise/internal/testkit/playtest"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/uitest/gametest"
)

// On crowdedSnake, Up ends the game.
const crowdedSnake = "0,4,8,4/2,8,16,8/128,256,512,1024/16384,8192,4096,2048"

// tour shows every screen, overlay and notice, in any language, and calls look at each.
func (a *testApp) tour(look func(name string)) {
	gametest.SkipUnderRace(a.TB)
	keys := func(names ...fyne.KeyName) func() { return func() { a.Keys(names...) } }
	shortcut := func(action input.Action) func() { return func() { a.Press(action) } }
	a.Write("levels/good.yaml", "name: My level\nmoves: 7\nscore: 500")
	a.Write("levels/bad.yaml", "moves: 7\ncolours: 9")
	stops := []struct {
		name  string
		reach func()
	}{
		{"a first game", func() { a.Begin(playtest.Dealt(a.TB, 4, 1)) }},
		{"2048", func() { a.Begin(playtest.Typed(a.TB, gametest.AboutToWin)) }},
		{"a hint", keys(fyne.KeyT)},
		{"all four directions", keys(fyne.KeyT)},
		{"a win", keys(fyne.KeyLeft)},
		{"a notice", func() { a.window.ReportCrash("crash.log") }},
		{"a toast", func() { a.Keys(fyne.KeyEscape, fyne.KeyEscape); a.Press(input.Copy) }},
		{"a damaged backup", func() { a.drop(damagedBackup(a.TB)) }},
		{"help", shortcut(input.Help)},
		{"the coach's help", keys(fyne.KeyRight, fyne.KeyRight)},
		{"the keys", keys(fyne.KeyRight)},
		{"settings", shortcut(input.Settings)},
		{"the languages", keys(fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn)},
		{"the menu", shortcut(input.Menu)},
		{"the backup", func() { a.openBackup() }},
		{"game over", func() { a.Begin(playtest.Dealt(a.TB, 4, 1)); a.Lose() }},
		{"its line on a habit", func() { a.RingTimers() }},
		{"the verdict", keys(fyne.KeyT)},
		{"a review", keys(fyne.KeyT)},
		{"a key move", keys(fyne.KeyHome, fyne.KeyDown)},
		{"its faults", func() { a.Tap(a.kit.Words.Text("review.list")); a.Keys(fyne.KeyF) }},
		{"exploring", keys(fyne.KeyEscape, fyne.KeyE)},
		{"its list of moves", keys(fyne.KeyT, fyne.KeyF)},
		{"a kept position", keys(fyne.KeyF, fyne.KeyO, fyne.KeyReturn, fyne.KeyO, fyne.KeyDown)},
		{
			"placing a tile",
			func() { a.Keys(fyne.KeyEscape, fyne.KeyE); a.FinishJobs(); a.Keys(fyne.KeyT) },
		},
		{"editing", keys(fyne.KeyE)},
		{"the question to delete", keys(fyne.KeyEscape, fyne.KeyDelete)},
		{"sharing", func() { a.Keys(fyne.KeyEscape); a.Press(input.Copy) }},
		{"the records", shortcut(input.Records)},
		{"the statistics", keys(fyne.KeyT)},
		{"an empty table", keys(fyne.KeyRight)},
		{
			"a coached game",
			func() { a.Begin(playtest.Typed(a.TB, gametest.UpLosesTheCorner)); a.Keys(fyne.KeyC) },
		},
		{"a warning", keys(fyne.KeyUp)},
		{"Learn", func() { a.Keys(fyne.KeyC); a.loseWithPuzzles(); a.Press(input.Learn) }},
		{"the drills", func() { a.Tap(a.kit.Words.Text("drill.title")) }},
		{"a drill", func() { a.drillPosition(playtest.Board(a.TB, crowdedSnake)) }},
		{"its result", keys(fyne.KeyUp)},
		{
			"the lessons",
			func() { a.Keys(fyne.KeyEscape, fyne.KeyEscape); a.Tap(a.kit.Words.Text("learn.lessons")) },
		},
		{"a lesson's idea", func() { a.openLesson(lesson.Named("hold"), nil) }},
		{"a move off its arrow", keys(fyne.KeyUp)},
		{"a question", keys(fyne.KeyT)},
		{"a wrong answer", keys(fyne.KeyUp)},
		{"a right answer", keys(fyne.KeyReturn, fyne.KeyRight)},
		{"two moves side by side", keys(fyne.KeyT)},
		{"a finale", func() { a.giveUpUntil(a.kit.Words.Text("practice.play_out")) }},
		{"a warning in it", keys(fyne.KeyUp)},
		{"a rated puzzle", func() { a.Keys(fyne.KeyEscape); a.openRated(256, nil) }},
		{"the chances of all answers", keys(fyne.KeyT, fyne.KeyT)},
		{"the end of today's puzzles", func() {
			a.Keys(fyne.KeyEscape)
			a.openDay(a.library.Clock.Today())
			a.FinishJobs()
			a.giveUpUntil(a.kit.Words.Text("practice.tomorrow"))
		}},
		{"the end of some puzzles", func() {
			a.Keys(fyne.KeyEscape)
			a.openPuzzles(onePuzzle())
			a.giveUpUntil(a.kit.Words.Text("practice.done"))
		}},
		{
			"the calendar",
			func() { a.playDaily(); a.FinishTurn(); a.Keys(uitest.Arrows...); a.openCalendar() },
		},
		{"a friend's game beside the player's", func() { a.playFriendsDeal() }},
		{"several files", func() { a.drop(verseReplay(a.TB, 77, 20), "not a game") }},
		{
			"another app's game",
			func() { a.pasteText(verseReplay(a.TB, 77, 20)); a.FinishJobs(); a.Keys(fyne.KeyO) },
		},
		{"the summary, with that game deleted", keys(fyne.KeyDelete, fyne.KeyDelete)},
		{"a level with four goals", func() { a.OpenLevel("17") }},
		{"the help for match-3", shortcut(input.Help)},
		{"the levels", func() { a.Keys(fyne.KeyEscape); a.Press(input.Levels) }},
		{"a level before it begins", keys(fyne.KeyReturn)},
		{"the player's own levels", func() { a.Keys(fyne.KeyEscape); a.Tap(a.kit.Words.Text("level.own")) }},
		{"the editor", func() { a.Tap("My level"); a.Keys(fyne.KeyE) }},
		{"its goals", keys(fyne.KeyE)},
		{"its ways to share", func() { a.Keys(fyne.KeyEscape); a.Press(input.Copy) }},
		{"its question to delete", keys(fyne.KeyEscape, fyne.KeyO)},
		{"a level's tip", func() { a.OpenLevel("2") }},
		{"a new piece and a pointer", func() { a.OpenLevel("37") }},
		{"the daily level", func() { a.playDaily(); a.FinishJobs() }},
		{
			"a level that is lost",
			func() { a.Begin(playtest.Level(a.TB, gametest.TwoMatches, 1)); a.PlayOut() },
		},
		{"going on with it", keys(fyne.KeyT)},
		{"a level's records", shortcut(input.Records)},
		{"a level that is won", func() { a.Begin(gametest.FirstLevel(a.TB)); a.PlayOut() }},
		{"a level's replay", func() { a.openReplay(a.library.InPlay()) }},
		{"the question at quitting", func() { a.askOnAFullDisk(); a.emptyDisk() }},
		{"games saved elsewhere", func() { a.saveElsewhere() }},
	}
	for _, stop := range stops {
		stop.reach()
		a.FinishJobs()
		a.Settle()
		look(stop.name)
	}
}

// assertSpoken checks that all in an object which shows text, or is pressed, is part of something spoken.
func assertSpoken(t *testing.T, where string, part uitest.Placed, said []string) {
	t.Helper()
	if label := part.Label(); label != "" {
		assert.Contains(t, said, label, "%s: %T is out of reach", where, part.CanvasObject)
		return
	}
	_, pressable := part.CanvasObject.(interface{ Press() })
	assert.False(t, pressable, "%s: %T has no label", where, part.CanvasObject)
	assert.Empty(t, part.Text(), "%s: a text belongs to nothing with a label", where)
	for _, child := range part.Children() {
		assertSpoken(t, where, child, said)
	}
}

func TestAScreenReaderReachesAllOfEveryScreenOverlayAndNotice(t *testing.T) {
	a := start(t, "", nil)
	heard := map[string][]string{}
	a.tour(func(name string) {
		heard[name] = a.Said()
		assertSpoken(t, name, a.Root(), heard[name])
		for _, spoken := range a.Root().Spoken() {
			assert.True(t, a.Root().Holds(spoken), "%s: %q lies outside the window", name, spoken.Label())
		}
	})
	assert.Subset(t, heard["game over"], []string{"Game over", "Ask the coach", "New game", "4×4, chosen"})
	assert.Subset(t, heard["a notice"], []string{"Dismiss"})
	assert.Subset(t, heard["settings"], []string{"Your name: ", "Neon", "Close"})
	assert.Contains(t, heard["the levels"], "Level 17 · Three seams, 0 of 3 stars")
	assert.Contains(t, heard["the player's own levels"], "My level, 0 of 3 stars")
}

func TestNoScreenNeedsARefreshToBeRight(t *testing.T) {
	a := start(t, "", nil)
	a.tour(func(name string) {
		shown := a.Pixels()
		a.window.Refresh()
		assert.Equal(t, shown, a.Pixels(), name)
	})
}

// dropRenderers does to some of the widgets on show what Fyne does to one that is a minute out of sight.
func dropRenderers(t *testing.T, a *testApp, chosen func(fyne.Widget) bool) {
	t.Run("drop renderers", func(t *testing.T) {
		for _, part := range a.Visible() {
			if widget, isWidget := part.CanvasObject.(fyne.Widget); isWidget && chosen(widget) {
				test.TempWidgetRenderer(t, widget)
			}
		}
	})
}

func TestAScreenLooksTheSameAfterLongOutOfSight(t *testing.T) {
	a := start(t, "player: Tester", nil)
	all := func(fyne.Widget) bool { return true }
	own := func(widget fyne.Widget) bool {
		return strings.HasPrefix(reflect.TypeOf(widget).Elem().PkgPath(), "tilewise/")
	}
	a.tour(func(name string) {
		shown := a.Pixels()
		dropRenderers(t, a, own)
		assert.Equal(t, shown, a.Pixels(), "%s: the app's own widgets draw themselves", name)
		dropRenderers(t, a, all)
		a.window.Refresh()
		assert.Equal(t, shown, a.Pixels(), "%s: Fyne's need the refresh that each screen gets on show", name)
	})
}

// Fyne holds each widget for a minute after its last use, so new ones at each visit would pile up.
func TestAnotherTourOfAllScreensMakesNoWidget(t *testing.T) {
	// With games and reviews from the start, both tours have a table that scrolls, and full statistics.
	a := newFolder(t)
	playtest.Fill(t, a.Dir, records.RecentGames)
	a.open(nil)
	a.Press(input.Learn)
	a.FinishJobs()
	made := map[fyne.Widget]bool{}
	note := func(onNew func(fyne.Widget)) {
		for _, part := range a.Visible() {
			if widget, isWidget := part.CanvasObject.(fyne.Widget); isWidget && !made[widget] {
				made[widget] = true
				onNew(widget)
			}
		}
	}
	a.tour(func(string) { note(func(fyne.Widget) {}) })
	require.NotEmpty(t, made)
	a.tour(func(name string) {
		note(func(widget fyne.Widget) {
			// A table has as many rows as fit, and shows more of them as it fills.
			rows := []string{"*records.row", "*advice.moveRow"}
			assert.Contains(t, rows, reflect.TypeOf(widget).String(), name)
		})
	})
}
