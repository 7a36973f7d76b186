package gameview_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/ui/internal/games"
	"tilewise/ui/internal/games/game2048"
	"tilewise/ui/internal/games/gamematch3"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/uitest/gametest"
)

func TestUndoAndNewWorkUnderBothOverlays(t *testing.T) {
	for _, board := range []string{gametest.AboutToWin, gametest.AboutToLose} {
		a := gametest.Starter(game2048.Descriptor)(t, "", playtest.Typed(t, board))
		a.Keys(fyne.KeyLeft)
		require.True(t, a.Game().Overlay.IsOpen())
		a.Press(input.Undo)
		a.Settle()
		assert.False(t, a.Game().Overlay.IsOpen())
		assert.Equal(t, board, a.Drawn())

		a.Keys(fyne.KeyLeft)
		a.Settle()
		ended := a.Drawn()
		a.Tap("New game")
		assert.False(t, a.Game().Overlay.IsOpen())
		assert.Zero(t, a.Moves())
		a.Tap("Undo")
		a.Settle()
		assert.Equal(t, ended, a.Drawn())
	}
}

// One window is played, and another is only given its snapshot through Fyne's binding.
func TestTheBoardAndEveryCardFollowTheBindingAlone(t *testing.T) {
	gametest.SkipUnderRace(t)
	for name, steps := range map[string]struct {
		game     *games.Descriptor
		open, on func(*gametest.Stage)
	}{
		"2048": {
			game2048.Descriptor,
			func(a *gametest.Stage) { a.Begin(playtest.Dealt(t, 4, 2)) },
			func(a *gametest.Stage) { a.Keys(uitest.Arrows...); a.Keys(uitest.Arrows...); a.Keys(fyne.KeyBackspace) },
		},
		"2048 to its end": {
			game2048.Descriptor,
			func(a *gametest.Stage) { a.Begin(playtest.Dealt(t, 4, 2)) },
			(*gametest.Stage).Lose,
		},
		"another level, to its end": {
			gamematch3.Descriptor,
			func(a *gametest.Stage) { a.OpenLevel("36") },
			func(a *gametest.Stage) { a.Begin(gametest.FirstLevel(t)); a.PlayOut() },
		},
	} {
		start := gametest.Starter(steps.game)
		played := start(t, "", nil)
		steps.open(played)
		steps.on(played)
		played.Window.Refresh() // So that a part which follows nothing is right here, and wrong below.
		want, said := played.Picture(), played.Said()

		bound := start(t, "", nil)
		steps.open(bound)
		require.NotEqual(t, want, bound.Picture(), name)
		require.NoError(t, bound.Game().Snapshots.Set(played.Latest()))
		assert.Equal(t, want, bound.Picture(), name)
		assert.Equal(t, said, bound.Said(), name)
	}
}
