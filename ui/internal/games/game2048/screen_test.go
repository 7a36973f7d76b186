package game2048

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/config"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/uitest/gametest"
)

var start = gametest.Starter(Descriptor)

func TestKeysDuringAnimationGiveTheSameGameAsSlowPlay(t *testing.T) {
	for size := 4; size <= 6; size++ {
		a := start(t, "board: {size: "+strconv.Itoa(size)+"}", playtest.Dealt(t, size, 7))
		model := playtest.Dealt(t, size, 7)
		random := rand.New(rand.NewPCG(1, 2))
		for range 80 {
			dir := random.IntN(len(uitest.Arrows))
			a.Keys(uitest.Arrows[dir])
			a.AdvanceClock(2 * time.Millisecond)
			_, _ = model.Play(grid.Move{Dir: grid.Direction(dir)})
		}
		a.Settle()
		assert.Equal(t, model.State().String(), a.Drawn())
		assert.Contains(t, a.Said(), "SCORE "+a.Kit.Words.Number(model.State().Score()))
		assert.Contains(t, a.Said(), "BEST "+a.Kit.Words.Number(model.State().Score()))
	}
}

func TestAHeldKeyIsOneMoveUnlessTheSettingSaysOtherwise(t *testing.T) {
	for settings, want := range map[string]int{"": 1, "input: {key_repeat: true}": 2} {
		a := start(t, settings, playtest.Typed(t, "2,2,2,2/0,0,0,0/0,0,0,0/0,0,0,0"))
		a.Send(input.Command{Action: input.Move, Dir: grid.Left})
		a.Send(input.Command{Action: input.Move, Dir: grid.Left, Held: true})
		a.Send(input.Command{Action: input.NewGame, Held: true})
		assert.Equal(t, want, a.Moves(), settings)
	}
}

func TestADragBelowTheBoardIsOneMove(t *testing.T) {
	a := start(t, "", playtest.Typed(t, "2,2,2,2/0,0,0,0/0,0,0,0/0,0,0,0"))
	a.Resize(fyne.NewSize(360, 800))
	test.Drag(a.Canvas, fyne.NewPos(40, 790), -200, 0)
	assert.Equal(t, 1, a.Moves())
}

func TestRotationInMidSlideKeepsTheGame(t *testing.T) {
	a, model := start(t, "", playtest.Dealt(t, 4, 1)), playtest.Dealt(t, 4, 1)
	a.Resize(fyne.NewSize(360, 800))
	a.Keys(fyne.KeyRight)
	a.AdvanceClock(30 * time.Millisecond)
	a.Resize(fyne.NewSize(800, 360))
	a.AssertFits()
	a.Settle()
	_, err := model.Play(grid.Move{Dir: grid.Right})
	require.NoError(t, err)
	assert.Equal(t, model.State().String(), a.Drawn())
}

func TestOddsAndGoalApplyFromTheNextGame(t *testing.T) {
	a := start(t, "", playtest.Typed(t, "4,4,0,0/0,0,0,0/0,0,0,0/0,0,0,0"))
	a.Settings.Change(config.KeyGoal, "8")
	a.Settings.Change(config.KeyFourChance, "1")
	a.Keys(fyne.KeyLeft)
	assert.False(t, a.Game().Overlay.IsOpen())

	a.Press(input.NewGame)
	a.Settle()
	require.Equal(t, 2, strings.Count(a.Drawn(), "4"))
	for i := 0; !a.Game().Overlay.IsOpen(); i++ {
		a.Keys(uitest.Arrows[i%len(uitest.Arrows)])
	}
	a.Settle()
	assert.Subset(t, a.Said(), []string{"You made 8!", "BEST 0"})
}

func TestWithAnimationOffNothingMoves(t *testing.T) {
	gametest.SkipUnderRace(t)
	a := start(t, "animation: {enabled: false}", playtest.Typed(t, gametest.AboutToWin))
	for _, key := range []fyne.KeyName{fyne.KeyLeft, fyne.KeyBackspace, fyne.KeyRight, fyne.KeyRight, fyne.KeyRight} {
		a.Keys(key)
		atOnce := a.Pixels()
		a.Settle()
		assert.Equal(t, a.Pixels(), atOnce)
	}
}
