package ui

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/levels"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/logic/play"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/widgets/board"
)

// twoMatches has a swap at the top left and another at the bottom right, which do not disturb each other.
var twoMatches = match3.Level{
	ID:      "mine",
	Colours: 6,
	Moves:   2,
	Score:   100_000,
	Stars:   match3.Stars{1, 2, 3},
	Layout: `
	R R G R P O P O
	O P O P O P O P
	P O P O P O P O
	O P O P O P O P
	P O P O P O P O
	O P O P O P O P
	P O P O P O P O
	O P O P B Y B B`,
}

var (
	topLeft     = grid.Move{From: grid.Cell{Col: 3}, Dir: grid.Left}
	bottomRight = grid.Move{From: grid.Cell{Row: 7, Col: 4}, Dir: grid.Right}
)

func firstLevel(tb testing.TB) *play.Game {
	return playtest.Level(tb, levels.BuiltIn()[0].Level, 1)
}

// centreOf returns where a cell is in the window.
func (a *testApp) centreOf(cell grid.Cell) fyne.Position {
	return a.game().Board.Position().Add(a.game().Board.CentreOf(cell))
}

func (a *testApp) drag(m grid.Move) {
	from, to := a.centreOf(m.From), a.centreOf(m.To())
	surface := uitest.First[*input.Surface](a.View)
	by := fyne.NewDelta(to.X-from.X, to.Y-from.Y)
	surface.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to}, Dragged: by})
	surface.DragEnd()
}

func (a *testApp) touch(cell grid.Cell) { a.tapAt(a.centreOf(cell)) }

// rings returns the marks that are drawn on the board.
func (a *testApp) rings() []uitest.Placed {
	onShow := a.Find(uitest.First[*board.Board](a.View))
	return slices.DeleteFunc(onShow.Tree(), func(part uitest.Placed) bool {
		box, isBox := part.CanvasObject.(*canvas.Rectangle)
		return !isBox || box.StrokeWidth == 0
	})
}

// playOut drags the bot's moves until the level ends.
func (a *testApp) playOut() {
	for a.settle(); !a.latest().Over; a.settle() {
		best, _ := match3.BestMove(a.latest().State)
		before := a.moves()
		a.drag(best)
		require.Equal(a.TB, before+1, a.moves())
	}
}

func TestADragTwoTapsAndTheKeysAllSwap(t *testing.T) {
	model := playtest.Level(t, twoMatches, 1)
	_, err := model.Play(topLeft)
	require.NoError(t, err)
	for name, swap := range map[string]func(*testApp){
		"drag": func(a *testApp) { a.drag(topLeft) },
		"taps": func(a *testApp) { a.touch(grid.Cell{Row: 5}); a.touch(topLeft.From); a.touch(topLeft.To()) },
		"keys": func(a *testApp) {
			a.key(fyne.KeyUp, fyne.KeyRight, fyne.KeyRight, fyne.KeyRight, fyne.KeySpace, fyne.KeyLeft)
		},
	} {
		a := start(t, "", playtest.Level(t, twoMatches, 1))
		swap(a)
		assert.Equal(t, model.State().String(), a.latest().State.String(), name)
	}
}

func TestASwapThatMatchesNothingSlidesBackForFree(t *testing.T) {
	a := start(t, "", playtest.Level(t, twoMatches, 1))
	a.drag(grid.Move{From: grid.Cell{Row: 1, Col: 7}, Dir: grid.Right})
	assert.Zero(t, a.game().Board.Remaining(), "there is no cell to swap with")
	a.drag(grid.Move{Dir: grid.Right})
	assert.Positive(t, a.game().Board.Remaining())
	assert.Contains(t, a.Said(), "MOVES 2")
}

func TestDuringACascadeASwapCountsOnlyIfItsPiecesAreInView(t *testing.T) {
	a := start(t, "", playtest.Level(t, twoMatches, 1))
	a.drag(topLeft)
	a.advanceClock(150 * time.Millisecond)
	a.drag(bottomRight)
	assert.Equal(t, 2, a.moves())

	// The first swap is now the one whose cells are still to be filled.
	a = start(t, "", playtest.Level(t, twoMatches, 1))
	a.drag(bottomRight)
	next := a.latest().State
	cells := next.Board()
	for cell := range cells.All {
		m := grid.Move{From: cell, Dir: grid.Right}
		if _, legal := next.Next(m); legal && cell.Col >= 4 {
			a.drag(m)
			assert.Equal(t, 1, a.moves())
			assert.Zero(t, a.game().Board.Remaining())
			a.drag(m)
			assert.Equal(t, 2, a.moves())
			return
		}
	}
	require.FailNow(t, "the seed leaves no swap to try")
}

func TestAHintComesOnRequestAndEndsACascade(t *testing.T) {
	a := start(t, "", playtest.Level(t, twoMatches, 1))
	a.drag(topLeft)
	a.tap("Hint")
	assert.Zero(t, a.game().Board.Remaining())
	best, _ := match3.BestMove(a.latest().State)
	require.NotEmpty(t, a.rings())
	for _, ring := range a.rings() {
		assert.True(t, ring.Covers(a.centreOf(best.From)) && ring.Covers(a.centreOf(best.To())))
	}
	a.tap("Undo")
	a.settle()
	assert.Empty(t, a.rings())
}

func TestALostLevelCanBeUndoneAndEarnsNothing(t *testing.T) {
	a := start(t, "", playtest.Level(t, twoMatches, 1))
	a.playOut()
	assert.Contains(t, a.Said(), "Out of moves")
	assert.Zero(t, a.latest().Best)
	a.tap("Undo")
	assert.Contains(t, a.Said(), "MOVES 1")
}

func TestProgressAndTheLevelInPlaySurviveARestart(t *testing.T) {
	first := levels.BuiltIn()[0]
	a := start(t, "", firstLevel(t))
	a.playOut()
	stars := a.kit.StarsLabel(first.Stars.For(a.latest().Score), 3)
	require.Subset(t, a.Said(), []string{"Level cleared!", stars})
	a.key(fyne.KeyReturn)
	a.settle()
	require.Subset(t, a.Said(), []string{"Level 2 · Collector", "Collector"})
	best, _ := match3.BestMove(a.latest().State)
	a.drag(best)
	left := a.latest().State.String()

	a.reopen()
	a.tap("2048")
	a.tap("Match-3")
	assert.Equal(t, left, a.latest().State.String())
	a.press(input.Levels)
	assert.Subset(
		t,
		a.Said(),
		[]string{"Level 1 · First swaps, " + stars, "Level 2 · Collector, 0 of 3 stars"},
	)
	a.key(fyne.KeyLeft, fyne.KeyReturn)
	assert.Contains(t, a.Said(), "Level 1 · First swaps")
	assert.Zero(t, a.moves())
}

func TestThePickerOffersOwnLevelsAndNamesFaultyOnes(t *testing.T) {
	a := start(t, "match3: {rule: groups}", nil)
	a.write("levels/good.yaml", "name: My level\nmoves: 7\nscore: 500")
	a.write("levels/bad.yaml", "moves: 7\ncolours: 9")
	a.press(input.OtherGame)
	a.press(input.Levels)
	assert.True(t, a.Says(`bad.yaml, line 2: colours is "9", but must be 4, 5 or 6`))
	a.tap("My level, 0 of 3 stars")
	assert.Subset(t, a.Said(), []string{"My level · Groups rule", "MOVES 7", "500 points to go"})
	assert.Equal(t, match3.Groups, a.latest().Rules.Match3.Rule)

	a.write("levels/good.yaml", "moves: 8\nscore: 500")
	a.reopen()
	assert.Contains(t, a.Said(), "MOVES 8", "a game that has not begun follows its file")
}

func TestALevelThatGroupsCannotDealIsPlayedUnderLines(t *testing.T) {
	a := start(t, "match3: {rule: groups}", nil)
	a.write(
		"levels/bent.yaml",
		"moves: 7\nscore: 500\nboard: R R . . . ./R . . . . ."+strings.Repeat("/. . . . . .", 4),
	)
	a.openLevel("bent")
	a.awaitText("played under “lines”")
	assert.Contains(t, a.Said(), "bent")
}

func TestThePointerMayLeaveALevelWhoseFileHasGone(t *testing.T) {
	a := start(t, "", firstLevel(t))
	a.write("levels/mine.yaml", "moves: 7\nscore: 500")
	a.press(input.Levels)
	hovered := a.Control("mine").CanvasObject.(desktop.Hoverable)
	a.key(fyne.KeyEscape)
	a.write("levels/mine.yaml", "moves: none")
	a.press(input.Levels)
	assert.NotPanics(t, hovered.MouseOut)
}
