package gamematch3

import (
	"image"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/config"
	"tilewise/logic/match3"
	"tilewise/ui/internal/games/gamematch3/journey"
	"tilewise/ui/internal/games/gamematch3/levelview"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/uitest/gametest"
)

// scene returns the picture behind the screen on show, or nil.
func scene(a *gametest.Stage) *image.RGBA {
	for _, part := range slices.Backward(a.Find(uitest.First[*journey.Backdrop](a.View)).Tree()) {
		if picture, isPicture := part.CanvasObject.(*canvas.Image); isPicture {
			return picture.Image.(*image.RGBA)
		}
	}
	return nil
}

func TestTheMapAndItsGamesShareOneSceneThatFollowsTheTheme(t *testing.T) {
	gametest.SkipUnderRace(t)
	a := start(t, "theme: classic", nil)
	a.OpenLevel("40")
	a.Picture()
	day := scene(a)
	a.Press(input.Levels)
	a.Picture()
	assert.Same(t, day, scene(a))
	a.Press(input.PageDown)
	a.Picture()
	assert.NotEqual(t, day.Pix, scene(a).Pix)
	a.Keys(fyne.KeyEscape)
	a.Picture()
	assert.Equal(t, day.Pix, scene(a).Pix)

	a.Settings.Change(config.KeyTheme, "dark")
	a.Picture()
	assert.Less(t, scene(a).RGBAAt(0, 0).B, day.RGBAAt(0, 0).B/2)
	a.Settings.Change(config.KeyTheme, "contrast")
	a.Picture()
	assert.Nil(t, scene(a))
}

func TestAScenesPictureIsBoundedInAnyWindow(t *testing.T) {
	gametest.SkipUnderRace(t)
	a := start(t, "", nil)
	a.Resize(fyne.NewSize(3840, 2160))
	a.FinishJobs()
	assert.InDelta(t, 5_500_000, len(scene(a).Pix), 100_000)
}

func TestTheKeysFollowTheRoadFromPlaceToPlaceAndNothingIsLocked(t *testing.T) {
	a := start(t, "", nil)
	a.OpenLevel("12")
	a.Press(input.Levels)
	assert.Contains(t, a.Said(), "The sweet shop · 0 of 36 stars · Next: Sweets in the window · 4 more stars")
	a.Keys(fyne.KeyUp)
	assert.Contains(t, a.Said(), "The quarry · 0 of 36 stars · Next: Crystals · 4 more stars")
	for range 70 {
		a.Keys(fyne.KeyUp)
	}
	a.Keys(fyne.KeyReturn)
	require.Contains(t, a.Said(), "Level 72")
	assert.Equal(t, "12", a.Latest().Rules.Match3.Level.ID, "a preview begins nothing")
	shown := a.Said()

	a.Tap("Play")
	require.True(t, a.ShowsGame())
	assert.Equal(t, "72", a.Latest().Rules.Match3.Level.ID)
	goals := uitest.First[*levelview.GoalRow](a.View).AccessibilityLabel()
	assert.Subset(t, shown, []string{goals, saidAfter(a, "MOVES ") + " moves"})
}

func TestEndlessIsPlayedUnderTheRuleThatItsPreviewShows(t *testing.T) {
	a := start(t, "", nil)
	a.OpenLevel(match3.Endless)
	a.Keys(fyne.KeyT, fyne.KeyReturn)
	a.Settings.Change(config.KeyMatch3Rule, string(match3.Groups))
	assert.Contains(t, a.Said(), "Endless · Lines rule")

	a.Press(input.Levels)
	a.Tap("Endless")
	assert.Subset(t, a.Said(), []string{"Groups rule", "Best 0"})
	a.Tap("Play")
	assert.Subset(
		t,
		a.Said(),
		[]string{"Endless · Groups rule", "BEST 0", "Undo brings your last game back."},
	)
	a.Press(input.Undo)
	assert.Equal(t, 1, a.Moves())
}

func TestLeftAndRightGoWhereTheRoadRuns(t *testing.T) {
	a := start(t, "", nil)
	a.Resize(fyne.NewSize(900, 600))
	a.OpenLevel("3")
	a.Press(input.Levels)
	require.Less(t, a.Control("Level 4 · Bombs").At.X, a.Control("Level 3 · Stripes").At.X)
	a.Keys(fyne.KeyLeft, fyne.KeyReturn)
	assert.Contains(t, a.Said(), "Level 4")
}

func TestAPreviewShowsTheGameInProgress(t *testing.T) {
	a := start(t, "", nil)
	a.OpenLevel("72")
	a.Keys(fyne.KeyEscape, fyne.KeyT, fyne.KeyReturn)
	a.Settle()
	cells, left := a.Game().Board.AccessibilityLabel(), saidAfter(a, "MOVES ")
	a.Press(input.Levels, input.Confirm)
	assert.Subset(t, a.Said(), []string{cells, left + " moves left"})
	a.Tap("Continue")
	assert.Equal(t, 1, a.Moves())
}
