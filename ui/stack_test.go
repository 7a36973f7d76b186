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
)

func TestEscReturnsThroughEachScreenAsItWasLeft(t *testing.T) {
	skipUnderRace(t)
	a := newFolder(t)
	playtest.Fill(t, a.dir, 30)
	a.open(playtest.Dealt(t, 4, 1))
	a.loseAndReview()
	a.key(fyne.KeyEscape)
	var pictures []uint32
	for _, keys := range [][]fyne.KeyName{
		{fyne.KeyT, fyne.KeyUp, fyne.KeyUp},
		{fyne.KeyF1, fyne.KeyPageDown},
		{fyne.KeyM, fyne.KeyDown, fyne.KeyRight},
		{fyne.KeyF2, fyne.KeyDown, fyne.KeyDown, fyne.KeyDown},
		{fyne.KeyF1},
	} {
		pictures = append(pictures, a.picture())
		for _, key := range keys {
			a.key(key)
			a.finishJobs()
		}
	}
	for len(pictures) > 0 {
		a.key(fyne.KeyEscape)
		last := len(pictures) - 1
		require.Equal(t, pictures[last], a.picture(), "screen %d", last)
		pictures = pictures[:last]
	}
	assert.True(t, a.showsGame())
}

func TestTheRecordsKeepTheirPlaceUnderAReplay(t *testing.T) {
	a := newFolder(t)
	playtest.Fill(t, a.dir, 60)
	a.open(playtest.Dealt(t, 4, 1))
	// The game is reviewed first, as its row then shows its accuracy.
	a.openTable()
	a.key(fyne.KeyPageDown, fyne.KeyPageDown, fyne.KeyDown, fyne.KeyReturn)
	a.finishJobs()
	a.key(fyne.KeyEscape, fyne.KeyEscape)

	a.openTable()
	top := a.picture()
	a.key(fyne.KeyPageDown, fyne.KeyPageDown, fyne.KeyDown)
	scrolled := a.picture()
	require.NotEqual(t, top, scrolled)
	a.key(fyne.KeyReturn)
	a.awaitText("Accuracy ")
	a.key(fyne.KeyEscape)
	assert.Equal(t, scrolled, a.picture())

	a.key(fyne.KeyEscape)
	a.openTable()
	assert.Equal(t, top, a.picture(), "opened afresh, they begin at the top")
}

func TestAReviewGoesOnUnderTheHelp(t *testing.T) {
	a := start(t, "", playtest.Dealt(t, 4, 1))
	a.lose()
	a.tap("Ask the coach")
	require.Contains(t, a.Said(), "Reviewing 0%")
	a.key(fyne.KeyF1)
	a.finishJobs()
	a.key(fyne.KeyF1)
	assert.True(t, a.Says("Accuracy "))
}

func TestEachScreensOwnKeyClosesIt(t *testing.T) {
	a := start(t, "", nil)
	for _, action := range []input.Action{input.Help, input.Settings, input.Records, input.Menu} {
		a.press(action)
		a.send(input.Command{Action: action, Held: true})
		assert.False(t, a.showsGame())
		a.press(action)
		assert.True(t, a.showsGame())
	}
}

func TestAStackThatIsFullStillLeadsBackToTheGame(t *testing.T) {
	a := start(t, "", nil)
	for range 20 {
		a.key(fyne.KeyF1, fyne.KeyF2)
	}
	for range 6 {
		a.key(fyne.KeyEscape)
	}
	assert.False(t, a.showsGame())
	a.key(fyne.KeyEscape)
	assert.True(t, a.showsGame())
}

func TestTheRestOfADragIsNotPlayedOnAScreenThatHasGone(t *testing.T) {
	for _, leave := range []input.Action{input.OtherGame, input.Help} {
		a := start(t, "", playtest.Typed(t, aboutToWin))
		game, surface := a.game(), uitest.First[*input.Surface](a.View)
		surface.Dragged(&fyne.DragEvent{Dragged: fyne.NewDelta(-3, 0)})
		a.press(leave)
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
	a.key(fyne.KeyDown)
	for range 2 {
		a.openReplay(a.library.InPlay())
		a.finishTurn()
	}
	a.key(fyne.KeyDelete, fyne.KeyDelete, fyne.KeyDelete, fyne.KeyDelete)
	assert.True(t, a.showsGame())
	assert.False(t, a.showsNotice())
}
