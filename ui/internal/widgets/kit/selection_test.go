package kit_test

import (
	"strconv"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"tilewise/logic/grid"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/widgets/kit"
)

// numbers is a sheet with one item across its top, over rows of three: 1 2 3, 4 5 6 and so on.
type numbers struct {
	screens.Passive
	*kit.Sheet
	items   []*kit.Item
	pressed []int
}

func openNumbers(stage *uitest.Stage, count int) *numbers {
	k := stage.Kit
	n := &numbers{Sheet: k.NewSheet(kit.Fixed("Numbers"), stage.Back)}
	for i := range count {
		caption := k.NewItemCaption(kit.Fixed("item"), fyne.TextAlignCenter)
		n.items = append(n.items, k.NewItem(kit.Fixed(strconv.Itoa(i)), caption, func() {
			n.pressed = append(n.pressed, i)
		}))
	}
	n.SetParts(k.NewEvenRow(60, n.items[0]), k.NewFlow(200, 60, kit.Views(n.items[1:])...))
	kit.Offer(n.Sheet, n.items...)
	stage.Open(n)
	return n
}

func TestTheArrowsGoToTheNeighbourAndStopAtTheEdges(t *testing.T) {
	stage := uitest.NewStage(t)
	n := openNumbers(stage, 9)
	for _, step := range []struct {
		dir  grid.Direction
		want int
	}{
		{grid.Up, 0},
		{grid.Up, 0},
		{grid.Down, 1},
		{grid.Right, 2},
		{grid.Right, 3},
		{grid.Down, 6},
		{grid.Down, 8},
		{grid.Down, 8},
		{grid.Right, 8},
		{grid.Up, 5},
		{grid.Up, 2},
		{grid.Up, 0},
	} {
		from := n.Selected()
		stage.Move(step.dir)
		assert.Equal(t, step.want, n.Selected(), "%v from %d", step.dir, from)
	}
}

func TestTabGoesRoundAndKeepsTheSelectionInView(t *testing.T) {
	stage := uitest.NewStage(t)
	n := openNumbers(stage, 40)
	stage.Press(input.Confirm, input.Previous, input.Confirm)
	assert.True(t, stage.Root().Holds(stage.Find(n.items[39])))
	stage.Press(input.Next, input.Confirm)
	assert.True(t, stage.Root().Holds(stage.Find(n.items[0])))

	n.items[1].SetEnabled(false)
	stage.Press(input.Next, input.Confirm)
	assert.Equal(t, []int{39, 0}, n.pressed)
}
