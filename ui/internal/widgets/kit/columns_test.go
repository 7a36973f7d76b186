package kit_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"tilewise/logic/grid"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/widgets/kit"
)

// openColumns has items 0 to 2 in one column, 3 to 5 in the other, and then two buttons at the foot.
func openColumns(stage *uitest.Stage) *numbers {
	k, n := stage.Kit, openNumbers(stage, 6)
	var rows []fyne.CanvasObject
	for _, item := range n.items {
		rows = append(rows, k.NewEvenRow(100, item))
	}
	columns := k.NewColumns()
	columns.SetParts(rows[:3], rows[3:])
	back := k.NewButton(kit.Plain, "", kit.Fixed("Back"), func() { n.pressed = append(n.pressed, 6) })
	on := k.NewButton(kit.Primary, "", kit.Fixed("On"), func() { n.pressed = append(n.pressed, 7) })
	n.SetParts(columns.View())
	n.SetFoot(back, on)
	kit.Offer(n.Sheet, n.items...)
	kit.Offer(n.Sheet, back, on)
	n.View().Refresh()
	return n
}

func TestColumnsStandSideBySideOnlyInAWideWindow(t *testing.T) {
	stage := uitest.NewStage(t)
	n := openColumns(stage)
	first, second := stage.Find(n.items[0]), stage.Find(n.items[3])
	assert.InDelta(t, first.At.Y, second.At.Y, 0.01)
	assert.Greater(t, second.At.X, first.End().X)

	stage.Resize(fyne.NewSize(320, 480))
	last, second := stage.Find(n.items[2]), stage.Find(n.items[3])
	assert.Equal(t, fyne.NewPos(last.At.X, last.End().Y+kit.Gap), second.At)
	stage.AssertFits()
}

func TestTheArrowsCrossBetweenColumnsAndReachTheFoot(t *testing.T) {
	stage := uitest.NewStage(t)
	n := openColumns(stage)
	var visited []int
	for _, dir := range []grid.Direction{
		grid.Down, grid.Down, grid.Right, grid.Left, grid.Right, grid.Down, grid.Down, grid.Left,
	} {
		stage.Move(dir)
		visited = append(visited, n.Selected())
	}
	assert.Equal(t, []int{0, 1, 4, 1, 4, 5, 7, 6}, visited)
	stage.Press(input.Confirm)
	assert.Equal(t, []int{6}, n.pressed)
}

func TestTheFootStaysInSightUnderAPageThatScrolls(t *testing.T) {
	stage := uitest.NewStage(t)
	n := openColumns(stage)
	stage.Resize(fyne.NewSize(320, 480))
	foot := stage.Control("On")
	assert.True(t, stage.Root().Holds(foot))
	assert.False(t, foot.Overlaps(stage.Find(n.Page.View())))
	stage.Press(input.PageDown)
	assert.Equal(t, foot.At, stage.Control("On").At)
}
