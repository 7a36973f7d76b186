package ui

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/ui/internal/screens/explore"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/widgets/advice"
)

func TestHintAndExploreAdviseAlike(t *testing.T) {
	for board, want := range map[string]grid.Direction{
		"0,0,0,0/0,0,0,2/0,2,64,128/4,16,1024,1024":       grid.Right,
		"2048,1024,512,64/32,64,256,128/2,32,4,2/0,2,2,0": grid.Down,
	} {
		a := start(t, "", playtest.Typed(t, board))
		a.Tap("Hint")
		a.FinishJobs()
		hinted := *uitest.First[*advice.Badges](a.View).Choices()
		assert.Equal(t, want, hinted.Best, board)
		a.Keys(fyne.KeyE, fyne.KeyReturn)
		a.FinishJobs()
		hinted.IsFine = true
		assert.Equal(t, hinted, *uitest.First[*advice.Badges](a.View).Choices(), board)
	}
}

func TestAutoplayEarnsNoBestAndAnyKeyOrTouchTakesTheGameBack(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 4, 1))
	a.Keys(fyne.KeyDown)
	for name, takeBack := range map[string]func(){
		"an arrow": func() { a.Keys(fyne.KeyLeft) },
		"a letter": func() { a.Keys(fyne.KeyX) },
		"a tap":    func() { a.TapAt(fyne.Position{}) },
		"Stop":     func() { a.Tap("Stop") },
		"a sheet":  func() { a.Tap("Menu"); a.Tap("Close") },
	} {
		from := a.Moves()
		a.Tap("Menu")
		a.Tap("Auto, Watch the solver play this game")
		a.Keys(fyne.KeyPlus, fyne.KeyPlus, fyne.KeyPlus)
		require.Contains(t, a.Said(), "Max, chosen")
		a.AssertFits()
		a.PlayUntil("some moves", func() bool { return a.Moves() > from+20 })
		stopped := a.Moves()
		takeBack()
		a.FinishJobs()
		assert.Equal(t, stopped, a.Moves(), name)
		assert.Contains(t, a.Said(), "Coach", name)
	}
	played := a.Moves()
	a.Keys(uitest.Arrows...)
	assert.Contains(t, a.Said(), "BEST 4")
	assert.Equal(t, played-1, a.SavedRecord().SolverMoves)
}

func TestExplorePlaysTheBestMoveAtEachPressHoweverSoon(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 4, 1))
	a.Keys(fyne.KeyE)
	explorer := a.window.Top().(*explore.Screen)
	for range 3 {
		before := explorer.Position()
		a.Keys(fyne.KeyT)
		assert.NotEqual(t, before, explorer.Position())
	}
	a.pasteText("nonsense")
	require.True(t, a.ShowsNotice())
}
