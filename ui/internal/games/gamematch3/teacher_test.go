package gamematch3

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/levels"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/uitest/gametest"
)

func TestNoTipCoversTheBoardInAnyWindowAndAPhoneGivesThatItsWidth(t *testing.T) {
	gametest.SkipUnderRace(t)
	a := start(t, "", nil)
	for _, size := range append(uitest.WindowSizes, fyne.NewSize(390, 844), fyne.NewSize(390, 664)) {
		a.Resize(size)
		for _, level := range levels.BuiltIn() {
			a.OpenLevel(level.ID)
			a.AssertFits()
			on, where := a.Find(a.Game().Board), fmt.Sprint("level ", level.ID, " at ", size)
			assert.False(t, a.Control(level.TipIn(a.Kit.Words)).Overlaps(on), where)
			if isPhone := size.Width < 400 && size.Height >= 640; isPhone {
				cells := a.Game().Board.CellSide() * float32(a.Latest().State.Board().Cols)
				assert.InDelta(t, size.Width, on.Size().Width, 0, where)
				assert.Greater(t, cells, 0.8*size.Width, where)
			}
		}
	}
}

func TestADailyLevelIntroducesOnlyWhatThePlayerHasNotMet(t *testing.T) {
	a := start(t, "", nil)
	tips := func(level levels.Level) (said []string) {
		a.Begin(playtest.Level(t, level.Level, 1))
		for _, o := range obstacles {
			if tip := a.Kit.Words.Text(o.message); slices.Contains(a.Said(), tip) {
				said = append(said, o.message)
				a.Tap(tip)
			}
		}
		return said
	}
	day := time.Date(2027, time.January, 4, 12, 0, 0, 0, time.UTC)
	daily := levels.Daily(day)
	require.Equal(t, []string{"help.stone", "help.fruit"}, tips(daily))

	for a.OpenLevel("37"); !a.Latest().Won; a.PlayOut() {
		a.Game().NewGame()
	}
	require.Equal(t, []string{"help.stone"}, tips(daily), "level 37 has fruit")

	a.Begin(playtest.Level(t, daily.Level, 1))
	a.Keys(fyne.KeyT, fyne.KeyReturn)
	daily.ID = levels.DailyID(day.AddDate(0, 0, 1))
	assert.Empty(t, tips(daily), "yesterday's had stones")
}

func TestAPlayerWhoGoesStraightToTheBoardGetsOneTipAMove(t *testing.T) {
	a := start(t, "", levels.DailyGame(time.Date(2027, time.January, 4, 12, 0, 0, 0, time.UTC), ""))
	for _, message := range []string{"help.stone", "help.fruit"} {
		assert.Contains(t, a.Said(), a.Kit.Words.Text(message))
		a.Drag(*firstSwap(match3.Lines, a.Latest().State.Board()))
		a.Settle()
		assert.NotContains(t, a.Said(), a.Kit.Words.Text(message))
	}
}

func TestEnterPutsATipAwayAndThenPlaysItsMove(t *testing.T) {
	a := start(t, "", nil)
	a.OpenLevel("3")
	a.Keys(fyne.KeyReturn)
	assert.NotContains(t, a.Said(), levels.BuiltIn()[2].TipIn(a.Kit.Words))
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
