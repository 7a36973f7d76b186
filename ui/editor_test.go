package ui

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/logic/grid"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/widgets/board"
	"tilewise/ui/internal/widgets/form"
)

func (a *testApp) openShelf() {
	a.OpenLevel("1")
	a.Press(input.Levels)
	a.Tap("Your levels")
}

func (a *testApp) levelFile(name string) string {
	a.FinishJobs()
	text, err := os.ReadFile(filepath.Join(a.Dir, "levels", name))
	require.NoError(a.TB, err)
	return string(text)
}

// cellOnShow returns where a cell of the top screen's board is in the window.
func (a *testApp) cellOnShow(row, col int8) fyne.Position {
	on := uitest.First[*board.Board](a.View)
	return a.Find(on).At.Add(on.CentreOf(grid.Cell{Row: row, Col: col}))
}

func TestALevelIsPaintedRatedTriedAndUndone(t *testing.T) {
	a := start(t, "", nil)
	a.openShelf()
	a.Tap("Build a level")
	assert.NoDirExists(t, filepath.Join(a.Dir, "levels"), "a look at the editor leaves nothing behind")
	a.Settle()
	a.DragBetween(a.cellOnShow(7, 0), a.cellOnShow(7, 7))
	a.Tap("hole")
	a.TapAt(a.cellOnShow(0, 0))
	const painted = "name: My level\nrules: 2\ncolours: 5\nmoves: 20\ncollect: {red: 30}\nboard: |\n" +
		"  _  .  .  .  .  .  .  .\n"
	assert.True(t, strings.HasPrefix(a.levelFile("my-level.yaml"), painted), a.levelFile("my-level.yaml"))
	assert.Contains(t, a.levelFile("my-level.yaml"), strings.Repeat(".~ ", 7)+".~\n")
	assert.True(t, a.Says("the bot wins"), a.Said())

	a.Tap("Goals")
	moves := regexp.MustCompile(`Use the bot's (\d+) moves`).FindStringSubmatch(strings.Join(a.Said(), "\n"))
	require.NotNil(t, moves, a.Said())
	a.Tap(moves[0])
	assert.Regexp(t, "moves: "+moves[1]+`\n.*\nstars: \[`, a.levelFile("my-level.yaml"))
	assert.True(t, a.Says("Medium: the bot wins"), a.Said())

	a.Keys(fyne.KeyEscape)
	a.Tap("Try it")
	require.True(t, a.ShowsGame())
	assert.Subset(
		t,
		a.Said(),
		[]string{"My level", "MOVES " + moves[1], "30 red to collect, 8 jelly to clear"},
	)
	a.Tap("Edit")
	require.True(t, a.ShowsGame(), "the second half of a double tap does nothing")
	a.Settle()
	a.Tap("Edit")
	a.Press(input.Undo, input.Undo, input.Undo)
	assert.NotRegexp(t, "[~_]|stars", a.levelFile("my-level.yaml"), "the stroke was one step")
	a.Press(input.Redo)
	assert.Contains(t, a.levelFile("my-level.yaml"), ".~")
	a.Keys(fyne.KeyEscape)
	assert.Contains(t, a.Said(), "My level, 0 of 3 stars")
}

func TestADoubleTapThatOpensTheEditorPaintsNothing(t *testing.T) {
	a := start(t, "", nil)
	a.openShelf()
	a.Tap("Build a level")
	a.TapAt(a.cellOnShow(0, 0))
	a.FinishJobs()
	assert.NoDirExists(t, filepath.Join(a.Dir, "levels"))
}

func TestAFileThatIsChangedWhileItIsInTheEditorIsKept(t *testing.T) {
	a := start(t, "", nil)
	a.Write("levels/mine.yaml", "moves: 9\nscore: 100")
	a.openShelf()
	a.Tap("mine")
	a.Keys(fyne.KeyE, fyne.KeySpace)
	a.Write("levels/mine.yaml", "moves: 33 # by hand\nscore: 100")
	a.Keys(fyne.KeyDelete, fyne.KeySpace, fyne.KeySpace)
	assert.Equal(t, "moves: 33 # by hand\nscore: 100", a.levelFile("mine-2.yaml"))
	assert.True(t, a.Says("kept as “mine-2”"))
	assert.NoFileExists(t, filepath.Join(a.Dir, "levels", "mine-3.yaml"))
}

func TestTheKeyboardAloneBuildsALevelAndAnUnfinishedOneIsKept(t *testing.T) {
	a := start(t, "", nil)
	a.fromMap(toEditor...)()
	a.FinishJobs()
	for !a.Says("fruit, chosen") {
		a.Press(input.Next)
	}
	a.Keys(fyne.KeyDown, fyne.KeyRight, fyne.KeySpace, fyne.KeyT)
	assert.Contains(t, a.Said(), "Fruit needs a basket, with a cell over it.")

	a.reopen()
	a.openShelf()
	a.Tap("My level, Unfinished")
	for !a.Says("basket, chosen") {
		a.Press(input.Next)
	}
	a.Keys(fyne.KeyDown, fyne.KeyRight)
	for range 7 {
		a.Keys(fyne.KeyDown)
	}
	a.Keys(fyne.KeyReturn, fyne.KeyE, fyne.KeyTab, fyne.KeyTab, fyne.KeyTab, fyne.KeyRight)
	a.Keys(fyne.KeyEscape, fyne.KeyT)
	assert.Subset(t, a.Said(), []string{"MOVES 21", "30 red to collect, 1 fruit to bring down"})
}

func TestTheBotSaysWhenItNeverWon(t *testing.T) {
	for level, verdict := range map[string]string{
		"moves: 1\ncollect: {red: 60}":   "The bot never won. It would take",
		"moves: 9\ncollect: {red: 9999}": "The bot never won, even with 99 moves.",
	} {
		a := start(t, "", nil)
		a.Write("levels/mine.yaml", level)
		a.openShelf()
		a.Tap("mine")
		a.Tap("Edit")
		a.AwaitText(verdict)
	}
}

func TestALevelTravelsAsTextAndItsWordsStayText(t *testing.T) {
	const name = `{{.Count}}: "../<b>" #1`
	a := start(t, "", nil)
	a.openShelf()
	a.Tap("Build a level")
	a.Settle()
	a.TapAt(a.cellOnShow(3, 3))
	a.Tap("Goals")
	field := uitest.First[*form.Field](a.View)
	field.SetText("")
	test.Type(field, name)
	a.FinishJobs()
	a.Keys(fyne.KeyEscape)
	a.Tap("Share this level")
	a.Tap("Copy as text")
	text := a.fyne.Clipboard().Content()
	sent := strings.Replace(a.levelFile("my-level.yaml"), "board:", "stars: [4000, 6000, 8000]\nboard:", 1)

	friend := start(t, "", nil)
	for range 2 {
		friend.pasteText("Try this: https://example.org/tilewise/#level=" + text + " and tell me")
		friend.FinishJobs()
	}
	assert.Subset(t, friend.Said(), []string{name, "30 red to collect, 1 jelly to clear"})
	assert.Equal(t, sent, friend.levelFile("count-b-1.yaml"))
	files, _ := os.ReadDir(filepath.Join(friend.Dir, "levels"))
	assert.Len(t, files, 1)
}

func TestDeletingALevelAsksFirst(t *testing.T) {
	a := start(t, "", nil)
	a.Write("levels/Mine.yml", "moves: 9\nscore: 100")
	a.openShelf()
	a.Tap("mine")
	a.Keys(fyne.KeyE, fyne.KeyDelete, fyne.KeyDelete, fyne.KeyO, fyne.KeyReturn)
	require.FileExists(t, filepath.Join(a.Dir, "levels", "Mine.yml"))
	a.Keys(fyne.KeyO, fyne.KeyDelete)
	assert.NoFileExists(t, filepath.Join(a.Dir, "levels", "Mine.yml"))
	assert.True(t, a.Says("Build a level") && !a.Says("mine"), a.Said())
}

func TestRetryDealsALevelAsItWasLastEdited(t *testing.T) {
	a := start(t, "", nil)
	a.Write("levels/mine.yaml", "moves: 9\nscore: 100")
	a.OpenLevel("mine")
	a.Press(input.Levels)
	a.Tap("Your levels")
	a.Tap("mine")
	a.Keys(fyne.KeyE, fyne.KeySpace, fyne.KeyEscape, fyne.KeyEscape, fyne.KeyEscape)
	a.Tap("Retry")
	assert.Contains(t, a.Said(), "100 points to go, 1 jelly to clear")
}
