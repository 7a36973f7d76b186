package game2048

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/platform/sound"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/uitest/gametest"
	"tilewise/ui/internal/widgets/kit"
)

// winsAt returns a board on which Left makes 2048 in a row.
func winsAt(size, row int) string {
	rows := make([]string, size)
	for i := range rows {
		rows[i] = "0,0" + strings.Repeat(",0", size-2)
	}
	rows[row] = "1024,1024" + strings.Repeat(",0", size-2)
	return strings.Join(rows, "/")
}

// cardOf returns the face of the overlay, which alone casts a shadow.
func cardOf(t *testing.T, a *gametest.Stage) (card uitest.Placed) {
	for _, p := range a.Find(a.Game().Overlay.View()).Tree() {
		if face, isFace := p.CanvasObject.(*canvas.Rectangle); isFace && face.Shadow.BlurRadius > 0 {
			return p
		}
	}
	require.FailNow(t, "no card is on show")
	return card
}

func TestTheCardOfAWinLeavesTheTileInFullView(t *testing.T) {
	a := start(t, "", nil)
	windows := []fyne.Size{{Width: 320, Height: 480}, {Width: 800, Height: 480}, {Width: 1920, Height: 1080}}
	for size := 4; size <= 6; size++ {
		for row := range size {
			a.Begin(playtest.Typed(t, winsAt(size, row)))
			a.Keys(fyne.KeyLeft)
			a.Settle()
			for _, window := range windows {
				a.Resize(window)
				board := a.Game().Board
				side, centre := board.CellSide(), board.CentreOf(grid.Cell{Row: int8(row)})
				corner := a.Find(board).At.Add(centre).SubtractXY(side/2, side/2)
				tile := uitest.Placed{CanvasObject: &canvas.Rectangle{}, At: corner}
				tile.Resize(fyne.NewSquareSize(side))
				assert.False(t, cardOf(t, a).Overlaps(tile), "row %d of %d in %v", row, size, window)
				assert.Subset(t, a.Said(), []string{"You made 2048!", "Keep going"})
				a.AssertFits()
			}
		}
	}
}

func TestAWinThrowsConfettiBrieflyAndThenRests(t *testing.T) {
	a := start(t, "", playtest.Typed(t, gametest.AboutToWin))
	confetti := a.Kit.Confetti().View()
	a.Keys(fyne.KeyLeft)
	assert.False(t, confetti.Visible(), "it waits for the tile")
	a.AdvanceClock(500 * time.Millisecond)
	require.True(t, confetti.Visible())
	early := a.Pixels()
	a.AdvanceClock(100 * time.Millisecond)
	assert.NotEqual(t, early, a.Pixels())
	a.AdvanceClock(kit.CelebrationTime)
	assert.False(t, confetti.Visible() || a.Kit.Confetti().IsFlying())
}

func TestAnyInputSkipsTheConfettiAndIsNotLost(t *testing.T) {
	for name, act := range map[string]func(*gametest.Stage){
		"a move":  func(a *gametest.Stage) { a.Keys(fyne.KeyDown) },
		"Enter":   func(a *gametest.Stage) { a.Keys(fyne.KeyReturn) },
		"a tap":   func(a *gametest.Stage) { a.Tap("Keep going") },
		"a swipe": swipeDown,
	} {
		a := start(t, "", playtest.Typed(t, gametest.AboutToWin))
		a.Keys(fyne.KeyLeft)
		a.AdvanceClock(500 * time.Millisecond)
		require.True(t, a.Kit.Confetti().View().Visible(), name)
		act(a)
		assert.False(t, a.Kit.Confetti().View().Visible(), name)
		assert.False(t, a.Game().Overlay.IsOpen(), name)
	}
}

func swipeDown(a *gametest.Stage) {
	drag := &fyne.DragEvent{Dragged: fyne.NewDelta(0, 100)}
	drag.Position = fyne.NewPos(100, 200)
	uitest.First[*input.Surface](a.View).Dragged(drag)
}

func TestWithoutAnimationAWinIsStill(t *testing.T) {
	a := start(t, gametest.WithoutAnimation, playtest.Typed(t, gametest.AboutToWin))
	a.Keys(fyne.KeyLeft)
	assert.Contains(t, a.Said(), "You made 2048!")
	assert.False(t, a.Kit.Confetti().IsFlying())
	assert.Equal(t, a.Pixels(), a.Picture())
}

func TestANewBestIsCelebratedAndALossIsNot(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 4, 1))
	a.Keys(uitest.Arrows...)
	a.Keys(uitest.Arrows...)
	for _, ending := range []sound.Effect{sound.Win, sound.Loss} {
		a.Begin(playtest.Dealt(t, 4, 1))
		circle := []fyne.KeyName{fyne.KeyUp, fyne.KeyRight, fyne.KeyDown, fyne.KeyLeft}
		var cues []sound.Cue
		for i := 0; !a.Latest().Over; i++ {
			cues = a.CuesOf(func() { a.Keys(circle[i%len(circle)]) })
		}
		assert.Equal(t, ending, cues[len(cues)-1].Effect)
		assert.Equal(t, ending == sound.Win, a.Kit.Confetti().IsFlying())
	}
}
