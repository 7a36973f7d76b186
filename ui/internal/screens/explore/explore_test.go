package explore

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/ui/internal/games/game2048"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/widgets/charts"
)

const (
	cornered  = "0,0,0,0/2,4,0,0/8,16,32,4/1024,256,128,64"
	inPlay    = "0,0,0,0/0,0,0,0/2,0,0,0/4,16,2,0"
	emptyRows = "/0,0,0,0/0,0,0,0/0,0,0,0"
)

type fixture struct {
	*uitest.Stage
	screen *Screen
	game   *gameInPlay
}

type gameInPlay struct {
	board grid.Board
	hints int
}

func (g *gameInPlay) Unseen() (grid.Board, bool) { return g.board, g.hints == 0 }
func (g *gameInPlay) CountHint(grid.Board)       { g.hints++ }

func open(tb testing.TB, board string) fixture {
	stage, game := uitest.NewStage(tb), playtest.Typed(tb, board)
	inPlay := &gameInPlay{board: playtest.Board(tb, inPlay)}
	s := New(Needs{
		Common: screens.Common{
			Kit: stage.Kit, Tasks: stage.Tasks, Navigator: stage, Notices: stage, Settings: stage,
		},
		Game:      inPlay,
		Clipboard: test.NewClipboard(),
	}, game2048.Descriptor)
	s.Open(game.Record().Rules, game.State().Board())
	stage.FinishJobs()
	return fixture{stage, s, inPlay}
}

func (f fixture) position() string { return f.screen.sandbox.String() }

// on returns the middle of a cell in the top row of 4×4, which may lie off the board.
func (f fixture) on(col float32) fyne.Position {
	pitch := f.screen.board.Size().Width / 4
	return f.screen.board.Position().AddXY((col+0.5)*pitch, pitch/2)
}

func (f fixture) tapInTopRow(col float32) {
	f.screen.surface.Tapped(&fyne.PointEvent{Position: f.on(col)})
}

func (f fixture) drag(from, to fyne.Position) {
	by := fyne.NewDelta(to.X-from.X, to.Y-from.Y)
	f.screen.surface.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to}, Dragged: by})
	f.screen.surface.DragEnd()
}

func (f fixture) typeDigits(digits ...uint8) {
	for _, digit := range digits {
		f.screen.Handle(input.Command{Action: input.Digit, Digit: digit})
	}
}

func TestAMoveIsJudgedAndCanBeTakenBack(t *testing.T) {
	f := open(t, cornered)
	assert.True(t, f.Says("Chance of 2048 · for a good player") && f.Says("Right: Best · "), f.Said())
	f.Move(grid.Up)
	assert.False(t, f.Says("Right: Best · "), "the last position's chances go at once")
	f.FinishJobs()
	assert.True(t, f.Says("Up lets the 1024 out of its corner."), f.Said())
	after := f.position()

	f.Press(input.Undo)
	assert.Equal(t, cornered, f.position())
	f.Press(input.End)
	assert.Equal(t, after, f.position())
	f.Press(input.Home)
	f.FinishJobs()
	f.Tap("Best move")
	f.FinishJobs()
	assert.Equal(t, grid.Right, *f.screen.sandbox.Now().Move)
}

func TestThePlayerPlacesEachNewTileByTapOrByKey(t *testing.T) {
	f := open(t, "2,2,0,0"+emptyRows)
	bars := uitest.First[*charts.Bars](f.View)
	f.Tap("Place tiles")
	f.Move(grid.Left)
	f.FinishJobs()
	require.Contains(t, f.Said(), "Where is the new tile?")
	assert.False(t, f.Says(": Best"))
	isBars := func(p uitest.Placed) bool { return p.CanvasObject == bars }
	assert.False(t, slices.ContainsFunc(f.Visible(), isBars), "empty bars would be room to scroll to")
	f.tapInTopRow(3)
	f.tapInTopRow(3)
	assert.Equal(t, "4,0,0,4"+emptyRows, f.position())
	f.FinishJobs()
	assert.NotEmpty(t, f.Find(bars).Texts())

	f.Move(grid.Left, grid.Left)
	f.typeDigits(2)
	assert.Equal(t, "8,0,2,0"+emptyRows, f.position())

	f.Move(grid.Down)
	f.Tap("Try moves")
	assert.Equal(t, 13, new(f.screen.Position()).Count(grid.Empty), "a tile that was owed comes by chance")
}

func TestATapOnABadgeMovesAndLeavesThePlacedTile(t *testing.T) {
	f := open(t, "2,2,0,0"+emptyRows)
	f.Tap("Place tiles")
	f.Move(grid.Left)
	f.typeDigits(2)
	f.FinishJobs()
	badge := f.Find(f.screen.badges).Children()[0]
	f.screen.surface.Tapped(&fyne.PointEvent{Position: badge.Centre()})
	assert.Equal(t, 2, f.screen.sandbox.At())
}

func TestAPositionIsEditedByTapDragAndKey(t *testing.T) {
	f := open(t, "2,0,0,0"+emptyRows)
	f.Tap("Edit")
	f.tapInTopRow(1)
	f.Tap("64")
	f.tapInTopRow(1)
	assert.Equal(t, "2,128,0,0"+emptyRows, f.position())

	f.drag(f.on(1), f.on(3))
	f.drag(f.on(0), f.on(6))
	assert.Equal(t, "0,0,0,128"+emptyRows, f.position())

	f.typeDigits(1, 0)
	f.Move(grid.Right)
	f.typeDigits(4, 2)
	f.Move(grid.Right)
	f.Press(input.Faster, input.Faster, input.Faster, input.Slower)
	f.Move(grid.Right, grid.Right)
	f.Press(input.Delete)
	assert.Equal(t, "1024,2,4,0"+emptyRows, f.position())
}

func TestTheCursorStaysOnABoardThatShrinks(t *testing.T) {
	f := open(t, "2,0,0,0"+emptyRows)
	f.Press(input.Previous, input.Size6)
	f.Move(grid.Right, grid.Right, grid.Right, grid.Right, grid.Right)
	f.FinishJobs()
	assert.True(t, f.Says("Chance of 200 more moves"))
	f.Press(input.Undo)
	f.typeDigits(8)
	assert.Equal(t, "2,0,0,8"+emptyRows, f.position())
}

func TestAPasteThatIsNoBoardIsLeftToTheWindow(t *testing.T) {
	f := open(t, cornered)
	f.screen.needs.Clipboard.SetContent("2,3")
	assert.False(t, f.screen.Handle(input.Command{Action: input.Paste}))
	assert.Equal(t, cornered, f.position())
	f.screen.needs.Clipboard.SetContent("2,0,0,0" + emptyRows)
	f.Press(input.Paste)
	assert.Equal(t, "2,0,0,0"+emptyRows, f.position())
}

func (f fixture) reopen(board string) {
	f.Back()
	f.screen.Open(playtest.Typed(f.TB, board).Record().Rules, playtest.Board(f.TB, board))
	f.FinishJobs()
}

func TestOnlyTheChancesOfTheGameInPlayAreAHintAndOnlyOnce(t *testing.T) {
	f := open(t, inPlay)
	f.Move(grid.Up)
	f.Tap("Moves")
	f.FinishJobs()
	assert.False(t, f.Says("%"), f.Said())
	f.Tap("Edit")
	f.Tap("Clear")
	f.Tap("64")
	f.Tap("Try moves")
	f.FinishJobs()
	assert.True(t, f.Says("Left: "), f.Said())
	assert.Empty(t, f.screen.judge.verdicts, "nor is its move judged in the list")

	f.screen.needs.Clipboard.SetContent(inPlay)
	f.Press(input.Paste)
	f.FinishJobs()
	assert.False(t, f.Says("%"), "however the position is reached")
	assert.Zero(t, f.game.hints)

	f.reopen(inPlay)
	f.Tap("Show the chances")
	f.reopen(inPlay)
	assert.True(t, f.Says("Right: "), f.Said())
	assert.Equal(t, 1, f.game.hints)
}

func TestBestMoveWorksOnceTheGameHasGoneOnElsewhere(t *testing.T) {
	f := open(t, inPlay)
	f.game.board = playtest.Board(t, cornered)
	f.Tap("Best move")
	f.FinishJobs()
	assert.NotEqual(t, inPlay, f.position())
	assert.Zero(t, f.game.hints)
}

func TestAnEntryOutlastsBestMoveStartAndLeaving(t *testing.T) {
	const entered = "8,0,0,0/2,4,0,0/8,16,32,4/1024,256,128,64"
	f := open(t, cornered)
	f.Tap("Edit")
	f.Tap("8")
	f.Tap("Best move")
	f.FinishJobs()
	assert.Equal(t, entered, f.position())
	assert.True(t, f.Says("The best move is Right: "), f.Said())
	f.Move(grid.Right, grid.Left)
	f.Tap("Start")
	assert.Equal(t, entered, f.position())

	f.reopen("2,0,0,0" + emptyRows)
	f.Tap("Back to the board that you entered")
	assert.Equal(t, entered, f.position())
}

func TestTheWholeEditorIsInSightOnAPhone(t *testing.T) {
	f := open(t, cornered)
	f.Resize(fyne.NewSize(390, 720))
	f.Tap("Edit")
	notes := f.Find(f.screen.notes.View())
	for _, part := range notes.Tree() {
		assert.True(t, !part.Scrolls() || part.Label() == "" || notes.Holds(part), part.Label())
	}
	assert.True(t, f.Says("Tap a cell and then a tile") && f.Says("6×6"))
	assert.False(t, f.Control("Clear").Scrolls())
}

func TestASideLineIsListedAndJudgedAndLeadsToItsPosition(t *testing.T) {
	f := open(t, cornered)
	f.Move(grid.Right)
	main := f.position()
	f.Press(input.Undo)
	f.Move(grid.Up)
	f.Tap("Moves")
	f.FinishJobs()
	assert.True(t, f.Says("1. Right · Best, ") && f.Says("1. Up · Mistake, "), f.Said())
	f.Press(input.PageUp)
	assert.Equal(t, main, f.position())
	f.Tap("The position that you opened")
	assert.Equal(t, cornered, f.position())
}

func TestTheGoalCanBeAMergeOrToStayAliveAndAnExactChanceHasADecimal(t *testing.T) {
	f := open(t, "0,4,8,4/2,8,16,8/128,256,512,1024/16384,8192,4096,2048")
	for _, want := range [][2]string{
		{"Chance of 32768 · with best play", "Left: Best · at least 65.9%"},
		{"Chance of merging the 512", "Left: Best · 66%"},
		{"Chance of merging the 128", "Left: Best · at least 65.9%"},
		{"Chance of 5 more moves", "Left: Best · 100%"},
		{"Chance of 32768", "Up: Blunder · 0%"},
	} {
		assert.True(t, f.Says(want[0]) && f.Says(want[1]), f.Said())
		f.Tap("Goal")
		f.FinishJobs()
	}
}
