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
	emptyRows = "/0,0,0,0/0,0,0,0/0,0,0,0"
)

type fixture struct {
	*uitest.Stage
	screen *Screen
}

func open(tb testing.TB, board string) fixture {
	stage, game := uitest.NewStage(tb), playtest.Typed(tb, board)
	s := New(Needs{
		Common: screens.Common{
			Kit: stage.Kit, Tasks: stage.Tasks, Navigator: stage, Notices: stage, Settings: stage,
		},
		Clipboard: test.NewClipboard(),
	}, game2048.Descriptor)
	s.Open(game.Record().Rules, game.State().Board())
	stage.FinishJobs()
	return fixture{stage, s}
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
	assert.True(t, f.Says("good player's chance of 2048") && f.Says("Right: Best · "), f.Said())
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

func TestAPasteThatIsNoBoardIsRefusedAndChangesNothing(t *testing.T) {
	f := open(t, cornered)
	f.screen.needs.Clipboard.SetContent("2,3")
	f.Press(input.Paste)
	assert.Len(t, f.Told, 1)
	assert.Equal(t, cornered, f.position())
	f.screen.needs.Clipboard.SetContent("2,0,0,0" + emptyRows)
	f.Press(input.Paste)
	assert.Equal(t, "2,0,0,0"+emptyRows, f.position())
}
