package ui

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"tilewise/config"
	"tilewise/internal/learn/lesson"
	"tilewise/internal/testkit/playtest"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/uitest"
)

const withArrows = "input: {arrows: true}"

func TestEachArrowOnTheScreenPlaysAsItsKeyDoes(t *testing.T) {
	const board = "0,0,0,0/0,2,4,0/0,8,16,0/0,0,0,0"
	a := start(t, withArrows, playtest.Typed(t, board))
	for _, name := range []string{"Left", "Up", "Right", "Down"} {
		a.Tap(name)
	}
	tapped := a.SavedRecord().Moves
	a.Begin(playtest.Typed(t, board))
	a.Keys(fyne.KeyLeft, fyne.KeyUp, fyne.KeyRight, fyne.KeyDown)
	assert.Len(t, tapped, 4)
	assert.Equal(t, a.SavedRecord().Moves, tapped)
}

func TestTheArrowsShowOnlyWhereTilesSlideAndOnlyIfAskedFor(t *testing.T) {
	a := start(t, "", nil)
	assert.NotContains(t, a.Said(), "Left")
	a.settings.Change(config.KeyArrows, "true")
	assert.Contains(t, a.Said(), "Left")
	a.Press(input.Menu)
	assert.NotContains(t, a.Said(), "Left")
	a.Keys(fyne.KeyEscape)
	a.openLesson(lesson.Named("hold"), nil)
	a.FinishJobs()
	assert.Contains(t, a.Said(), "Left")
	a.OpenLevel("2")
	assert.NotContains(t, a.Said(), "Left")
}

func TestTheArrowsStayOnAPhoneThatIsHeldSideways(t *testing.T) {
	a := start(t, withArrows, nil)
	a.Resize(fyne.NewSize(667, 280))
	assert.Contains(t, a.Said(), "Left")
	a.AssertFits()
}

func TestEveryScreenFitsBesideTheArrows(t *testing.T) {
	a := start(t, withArrows, nil)
	a.tour(func(stop string) {
		if slices.Contains(a.Said(), "Left") {
			a.assertFitsIn(stop, uitest.WindowSizes)
		}
	})
}
