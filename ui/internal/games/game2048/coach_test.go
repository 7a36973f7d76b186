package game2048

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/uitest/gametest"
)

const (
	coached = "coach: {live: true}\ninput: {key_repeat: true}"
	warning = "Up lets the 1024 out of its corner."
)

func startWarned(t *testing.T) *gametest.Stage {
	a := start(t, coached, playtest.Typed(t, gametest.UpLosesTheCorner))
	a.Keys(fyne.KeyUp)
	require.True(t, a.Says(warning) && a.Says("Up: wait"), a.Said())
	require.Zero(t, a.Moves())
	return a
}

// rest lets the time pass for which keys are taken to be part of a burst.
func rest(a *gametest.Stage) {
	a.RingTimers()
	a.FinishJobs()
}

func TestTheCoachIsOffUntilItIsAskedForAndThenMarksTheCorner(t *testing.T) {
	a := start(t, "", playtest.Typed(t, gametest.UpLosesTheCorner))
	a.Keys(fyne.KeyUp)
	assert.Equal(t, 1, a.Moves())
	assert.Empty(t, a.Rings())

	a.Tap("Coach")
	assert.True(t, a.Says("Line up your merges"), a.Said())
	assert.Len(t, a.Rings(), 1)
	assert.Contains(t, a.SettingsFile(), "live: true")
	a.Keys(fyne.KeyC)
	assert.Empty(t, a.Rings())
	assert.Contains(t, a.Said(), "4×4, chosen")
	assert.Zero(t, a.SavedRecord().Hints, "it has watched no move")
}

func TestTheSameKeyAgainPlaysAMoveThatWasHeld(t *testing.T) {
	a := startWarned(t)
	rest(a)
	a.Keys(fyne.KeyUp)
	assert.Equal(t, 1, a.Moves())
	assert.False(t, a.Says("wait"))
	assert.Equal(t, 1, a.SavedRecord().Hints)
}

func TestAnotherMoveIsPlayedAfterAWarning(t *testing.T) {
	a := startWarned(t)
	rest(a)
	a.Keys(fyne.KeyRight)
	assert.Equal(t, grid.Moves{{Dir: grid.Right}}, a.SavedRecord().Moves)
	assert.False(t, a.Says(warning))
}

func TestNoBurstOfKeysAndNoHeldKeyRunsThroughAWarning(t *testing.T) {
	a := start(t, coached, playtest.Typed(t, gametest.UpLosesTheCorner))
	a.Key(fyne.KeyUp)
	for range 10 {
		for _, key := range uitest.Arrows {
			a.Key(key)
		}
	}
	a.FinishJobs()
	assert.True(t, a.Says("Stop for a moment"), a.Said())
	rest(a)
	a.Send(input.Command{Action: input.Move, Dir: grid.Up, Held: true})
	assert.Zero(t, a.Moves())
	assert.True(t, a.Says(warning))
}

func TestASoundMoveIsPlayedAtOnceAndCountsTowardTheRun(t *testing.T) {
	a := start(t, coached, playtest.Typed(t, "0,0,0,0/0,2,0,0/0,2,0,0/64,64,4,8"))
	a.Key(fyne.KeyLeft)
	assert.Equal(t, 1, a.Moves())
	assert.True(t, a.Says("1 move in a row"), a.Said())
	assert.Equal(t, 1, a.SavedRecord().Hints)
	a.Press(input.Undo)
	assert.True(t, a.Says("0 moves in a row"), a.Said())
}

func TestAWarningGoesWithItsGameAndWithTheCoach(t *testing.T) {
	for _, action := range []input.Action{input.NewGame, input.Coach} {
		a := startWarned(t)
		a.Press(action)
		assert.False(t, a.Says(warning) || a.Says("wait"))
		a.Keys(fyne.KeyUp, fyne.KeyDown)
		assert.Positive(t, a.Moves())
	}
}

func TestALargerBoardHasWarningsToo(t *testing.T) {
	const rightEndsIt = "4,4,16,32,16/8,128,256,512,64/16,1024,32,64,128/32,256,64,128,256/64,32,128,256,512"
	a := start(t, coached+"\nboard: {size: 5}", playtest.Typed(t, rightEndsIt))
	a.Keys(fyne.KeyRight)
	assert.True(t, a.Says("Right ends the game"), a.Said())
	assert.Zero(t, a.Moves())
}

func TestAGameIsMarkedAsHelpedOnceAndOnlyByAMove(t *testing.T) {
	a := start(t, coached, playtest.Typed(t, "0,0,0,0/0,0,0,0/0,0,0,0/2,4,0,0"))
	a.Keys(fyne.KeyLeft)
	assert.Zero(t, a.SavedRecord().Hints)
	a.Keys(fyne.KeyRight)
	a.Reopen()
	a.Keys(fyne.KeyUp)
	assert.Equal(t, 2, a.Moves())
	assert.Equal(t, 1, a.SavedRecord().Hints)
}

func TestTheRingGoesToTheCornerThatHoldsTheLargestTile(t *testing.T) {
	a := start(t, coached, playtest.Typed(t, "0,0,64,256/0,0,2,4/0,0,0,0/0,0,0,0"))
	require.Len(t, a.Rings(), 1)
	assert.True(t, a.Rings()[0].Covers(a.CentreOf(grid.Cell{Col: 3})))
}
