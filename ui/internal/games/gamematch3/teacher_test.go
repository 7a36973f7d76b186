package gamematch3

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/levels"
	"tilewise/logic/grid"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/uitest/gametest"
)

func TestATipNeverCoversItsPlantedMove(t *testing.T) {
	gametest.SkipUnderRace(t)
	a := start(t, "", nil)
	for _, level := range levels.BuiltIn() {
		if level.Pointer == nil {
			continue
		}
		a.OpenLevel(level.ID)
		for _, size := range uitest.WindowSizes {
			a.Resize(size)
			a.AssertFits()
			for _, cell := range []grid.Cell{level.Pointer.From, level.Pointer.To()} {
				a.OpenLevel(level.ID)
				require.Contains(t, a.Said(), level.NameIn(a.Kit.Words))
				a.Settle()
				touch(a, cell)
				assert.NotEmpty(t, a.Rings()[1:], "level %s at %v: a tap picks the candy", level.ID, size)
			}
		}
	}
}

func TestEnterPutsATipAwayAndThenPlaysItsMove(t *testing.T) {
	a := start(t, "", nil)
	a.OpenLevel("3")
	a.Keys(fyne.KeyReturn)
	assert.NotContains(t, a.Said(), "Play")
	assert.Zero(t, a.Moves())
	a.Keys(fyne.KeyReturn)
	assert.Equal(t, grid.Moves{*levels.BuiltIn()[2].Pointer}, a.SavedRecord().Moves)
	assert.Zero(t, a.SavedRecord().Hints)

	a.OpenLevel("4")
	a.Keys(fyne.KeyEscape, fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn)
	assert.Zero(t, a.Moves(), "Enter is for the cursor of a player who steers it")
}

func TestAHintHasArrowsUnlessTheHandShowsTheWay(t *testing.T) {
	a := start(t, "", nil)
	a.OpenLevel("3")
	hasArrows := func() bool {
		a.Settle()
		on := a.Game().Board
		return slices.ContainsFunc(a.Find(on).Tree(), func(part uitest.Placed) bool {
			_, isPicture := part.CanvasObject.(*canvas.Image)
			return isPicture && part.Size().Width < 0.6*on.CellSide()
		})
	}
	assert.False(t, hasArrows())
	a.Keys(fyne.KeyReturn, fyne.KeyReturn, fyne.KeyT)
	assert.True(t, hasArrows())
}
