package gamematch3

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/ui/internal/uitest/gametest"
)

var start = gametest.Starter(Descriptor)

// The two swaps of gametest.TwoMatches.
var (
	topLeft     = grid.Move{From: grid.Cell{Col: 3}, Dir: grid.Left}
	bottomRight = grid.Move{From: grid.Cell{Row: 7, Col: 4}, Dir: grid.Right}
)

func touch(a *gametest.Stage, cell grid.Cell) { a.TapAt(a.CentreOf(cell)) }

func TestADragTwoTapsAndTheKeysAllSwap(t *testing.T) {
	model := playtest.Level(t, gametest.TwoMatches, 1)
	_, err := model.Play(topLeft)
	require.NoError(t, err)
	for name, swap := range map[string]func(*gametest.Stage){
		"drag": func(a *gametest.Stage) { a.Drag(topLeft) },
		"taps": func(a *gametest.Stage) { touch(a, grid.Cell{Row: 5}); touch(a, topLeft.From); touch(a, topLeft.To()) },
		"keys": func(a *gametest.Stage) {
			a.Keys(fyne.KeyUp, fyne.KeyRight, fyne.KeyRight, fyne.KeyRight, fyne.KeySpace, fyne.KeyLeft)
		},
	} {
		a := start(t, "", playtest.Level(t, gametest.TwoMatches, 1))
		swap(a)
		assert.Equal(t, model.State().String(), a.Latest().State.String(), name)
	}
}

func TestASwapThatMatchesNothingSlidesBackForFree(t *testing.T) {
	a := start(t, "", playtest.Level(t, gametest.TwoMatches, 1))
	a.Drag(grid.Move{From: grid.Cell{Row: 1, Col: 7}, Dir: grid.Right})
	assert.Zero(t, a.Game().Board.Remaining(), "there is no cell to swap with")
	a.Drag(grid.Move{Dir: grid.Right})
	assert.Positive(t, a.Game().Board.Remaining())
	assert.Contains(t, a.Said(), "MOVES 2")
}

func TestDuringACascadeASwapCountsOnlyIfItsPiecesAreInView(t *testing.T) {
	a := start(t, "", playtest.Level(t, gametest.TwoMatches, 1))
	a.Drag(topLeft)
	a.AdvanceClock(150 * time.Millisecond)
	a.Drag(bottomRight)
	assert.Equal(t, 2, a.Moves())

	// The first swap is now the one whose cells are still to be filled.
	a = start(t, "", playtest.Level(t, gametest.TwoMatches, 1))
	a.Drag(bottomRight)
	next := a.Latest().State
	cells := next.Board()
	for cell := range cells.All {
		m := grid.Move{From: cell, Dir: grid.Right}
		if _, legal := next.Next(m); legal && cell.Col >= 4 {
			a.Drag(m)
			assert.Equal(t, 1, a.Moves())
			assert.Zero(t, a.Game().Board.Remaining())
			a.Drag(m)
			assert.Equal(t, 2, a.Moves())
			return
		}
	}
	require.FailNow(t, "the seed leaves no swap to try")
}

func TestAHintComesOnRequestAndEndsACascade(t *testing.T) {
	a := start(t, "", playtest.Level(t, gametest.TwoMatches, 1))
	a.Drag(topLeft)
	a.Tap("Hint")
	assert.Zero(t, a.Game().Board.Remaining())
	best, _ := match3.BestMove(a.Latest().State)
	require.NotEmpty(t, a.Rings())
	for _, ring := range a.Rings() {
		assert.True(t, ring.Covers(a.CentreOf(best.From)) && ring.Covers(a.CentreOf(best.To())))
	}
	a.Tap("Undo")
	a.Settle()
	assert.Empty(t, a.Rings())
}

func TestEnterPlaysAHintAndSpaceStillPicks(t *testing.T) {
	a := start(t, "", playtest.Level(t, gametest.TwoMatches, 1))
	best, _ := match3.BestMove(a.Latest().State)
	a.Keys(fyne.KeyT, fyne.KeySpace)
	assert.Zero(t, a.Moves())
	a.Keys(fyne.KeyReturn)
	assert.Equal(t, grid.Moves{best}, a.SavedRecord().Moves)
}
