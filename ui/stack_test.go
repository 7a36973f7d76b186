package ui

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/uitest/gametest"
)

func TestEscReturnsThroughEachScreenAsItWasLeft(t *testing.T) {
	gametest.SkipUnderRace(t)
	a := newFolder(t)
	playtest.Fill(t, a.Dir, 30)
	a.open(playtest.Dealt(t, 4, 1))
	a.loseAndReview()
	a.Keys(fyne.KeyEscape, fyne.KeyEscape)
	var pictures []uint32
	for _, keys := range [][]fyne.KeyName{
		{fyne.KeyT, fyne.KeyDown},
		{fyne.KeyT, fyne.KeyUp, fyne.KeyUp},
		{fyne.KeyF1, fyne.KeyPageDown},
		{fyne.KeyM, fyne.KeyDown, fyne.KeyRight},
		{fyne.KeyF2, fyne.KeyDown, fyne.KeyDown, fyne.KeyDown},
		{fyne.KeyF1},
	} {
		pictures = append(pictures, a.Picture())
		for _, key := range keys {
			a.Keys(key)
			a.FinishJobs()
		}
	}
	for len(pictures) > 0 {
		a.Keys(fyne.KeyEscape)
		last := len(pictures) - 1
		require.Equal(t, pictures[last], a.Picture(), "screen %d", last)
		pictures = pictures[:last]
	}
	assert.True(t, a.ShowsGame())
}

func TestTheRecordsKeepTheirPlaceUnderAReplay(t *testing.T) {
	a := newFolder(t)
	playtest.Fill(t, a.Dir, 60)
	a.open(playtest.Dealt(t, 4, 1))
	// The game is reviewed first, as its row then shows its accuracy.
	a.openTable()
	a.Keys(fyne.KeyPageDown, fyne.KeyPageDown, fyne.KeyDown, fyne.KeyReturn)
	a.FinishJobs()
	a.Keys(fyne.KeyEscape, fyne.KeyEscape)

	a.openTable()
	top := a.Picture()
	a.Keys(fyne.KeyPageDown, fyne.KeyPageDown, fyne.KeyDown)
	scrolled := a.Picture()
	require.NotEqual(t, top, scrolled)
	a.Keys(fyne.KeyReturn)
	a.AwaitText("Accuracy ")
	a.Keys(fyne.KeyEscape)
	assert.Equal(t, scrolled, a.Picture())

	a.Keys(fyne.KeyEscape)
	a.openTable()
	assert.Equal(t, top, a.Picture(), "opened afresh, they begin at the top")
}

func TestAReviewGoesOnUnderTheHelp(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 4, 1))
	a.Lose()
	a.Tap("Ask the coach")
	a.Tap("Every move")
	require.Contains(t, a.Said(), "Reviewing 0%")
	a.Keys(fyne.KeyF1)
	a.FinishJobs()
	a.Keys(fyne.KeyF1)
	assert.True(t, a.Says("Accuracy "))
}

func TestEachScreensOwnKeyClosesIt(t *testing.T) {
	a := start(t, "", nil)
	for _, action := range []input.Action{input.Help, input.Settings, input.Records, input.Menu} {
		a.Press(action)
		a.Send(input.Command{Action: action, Held: true})
		assert.False(t, a.ShowsGame())
		a.Press(action)
		assert.True(t, a.ShowsGame())
	}
}

func TestAStackThatIsFullStillLeadsBackToTheGame(t *testing.T) {
	a := start(t, "", nil)
	for range 20 {
		a.Keys(fyne.KeyF1, fyne.KeyF2)
	}
	for range 6 {
		a.Keys(fyne.KeyEscape)
	}
	assert.False(t, a.ShowsGame())
	a.Keys(fyne.KeyEscape)
	assert.True(t, a.ShowsGame())
}

func TestTheRestOfADragIsNotPlayedOnAScreenThatHasGone(t *testing.T) {
	for _, leave := range []input.Action{input.OtherGame, input.Help} {
		a := start(t, "", playtest.Typed(t, gametest.AboutToWin))
		game, surface := a.Game(), uitest.First[*input.Surface](a.View)
		surface.Dragged(&fyne.DragEvent{Dragged: fyne.NewDelta(-3, 0)})
		a.Press(leave)
		farLeft := fyne.PointEvent{Position: fyne.NewPos(-99, 0)}
		surface.Dragged(&fyne.DragEvent{PointEvent: farLeft, Dragged: fyne.NewDelta(-99, 0)})
		surface.DragEnd()
		assert.Zero(t, game.Latest().Moves)
	}
}

func TestQuittingCancelsAScreensJobBeforeItWaitsForIt(t *testing.T) {
	a := start(t, "", nil)
	a.openHelp()
	endless := &closeNoted{Screen: a.window.Top(), closed: make(chan struct{})}
	a.window.Open(endless)
	ended := false
	a.tasks.Go(t.Context(), func() func() {
		<-endless.closed
		ended = true
		return nil
	})
	a.quit()
	assert.True(t, ended)
}

type closeNoted struct {
	screens.Screen
	closed chan struct{}
}

func (s *closeNoted) Close() { close(s.closed) }

func TestAGameThatIsOpenTwiceCanBeDeletedTwice(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 4, 1))
	a.Keys(fyne.KeyDown)
	for range 2 {
		a.openReplay(a.library.InPlay())
		a.FinishTurn()
	}
	a.Keys(fyne.KeyDelete, fyne.KeyDelete, fyne.KeyDelete, fyne.KeyDelete)
	assert.True(t, a.ShowsGame())
	assert.False(t, a.ShowsNotice())
}

func TestTheBoardKeepsTheKeyboardButTakesNoMovesUnderASheet(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 4, 3))
	for name, detour := range map[string]func(){
		"Tab":      func() { a.Keys(fyne.KeyTab) },
		"help":     func() { a.Keys(fyne.KeyF1, fyne.KeyLeft, fyne.KeyDown, fyne.KeyBackspace, fyne.KeyEscape) },
		"settings": func() { a.Keys(fyne.KeyF2, fyne.KeyTab, fyne.KeyTab, fyne.KeyTab, fyne.KeyLeft); a.Tap("Close") },
		"size":     func() { a.Tap("5×5"); a.Tap("4×4") },
	} {
		before := a.Moves()
		detour()
		require.Equal(t, before, a.Moves(), name)
		a.Keys(uitest.Arrows...)
		assert.Greater(t, a.Moves(), before, name)
	}
}
