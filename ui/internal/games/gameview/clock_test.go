package gameview_test

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/saves/recordfile"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/match3"
	"tilewise/logic/play"
	"tilewise/ui/internal/games/game2048"
	"tilewise/ui/internal/games/gamematch3"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/uitest/gametest"
)

// timed is a stage whose time passes only when it is told to.
type timed struct {
	*gametest.Stage
	now time.Time
}

func withTime(stage *gametest.Stage) *timed {
	a := &timed{stage, time.Now()}
	a.Game().Clock.Now = func() time.Time { return a.now }
	return a
}

func (a *timed) wait(seconds time.Duration) { a.now = a.now.Add(seconds * time.Second) }

func (a *timed) moveAfter(seconds time.Duration) {
	a.wait(seconds)
	a.Move(playtest.Legal(a.Latest().State)[0].Dir)
}

func (a *timed) seconds() (all []time.Duration) {
	for _, took := range a.Game().Record().Times {
		all = append(all, took.Duration().Round(time.Second)/time.Second)
	}
	return all
}

func TestAMoveIsTimedWithoutWhatWasSpentAwayOrIdle(t *testing.T) {
	a := withTime(gametest.Starter(game2048.Descriptor)(t, "", playtest.Dealt(t, 4, 1)))
	a.moveAfter(9) // The first starts the clock.
	a.moveAfter(2)

	a.wait(1)
	a.Library.LoseFocus(a.now)
	a.wait(20)
	a.Game().Clock.Rouse()
	a.moveAfter(2)

	a.wait(1)
	a.Game().Hide()
	a.wait(20)
	a.Game().Show()
	a.moveAfter(3)

	a.moveAfter(3600)
	want := []time.Duration{0, 2, 3, 4, 30}
	assert.Equal(t, want, a.seconds())
	assert.False(t, a.Says("0:39"), "the clock is off")

	a.Press(input.Undo, input.Undo, input.Redo)
	a.Reopen()
	assert.Equal(t, want, a.seconds())
}

func TestMatch3HasTheClockToo(t *testing.T) {
	a := withTime(gametest.Starter(gamematch3.Descriptor)(t, "board: {clock: true}", gametest.FirstLevel(t)))
	for range 2 {
		a.wait(4)
		swap, _ := match3.BestMove(a.Latest().State)
		require.True(t, a.Game().Play(swap))
	}
	assert.Equal(t, []time.Duration{0, 4}, a.seconds())
	assert.True(t, a.Says("0:04"))
}

func TestTheClockSetsEachLargeTileBesideTheBestTimeOfAGameWithoutHelp(t *testing.T) {
	const settings = "board: {clock: true, size: 6}"
	a := withTime(gametest.Starter(game2048.Descriptor)(t, settings, playtest.Dealt(t, 6, 1)))
	var moves int
	for seed, pace := range []time.Duration{time.Second / 4, time.Second / 10} {
		game := playtest.PlayOn(t, playtest.Dealt(t, 6, 1), 600)
		game.Record().Hints = seed
		times := make(play.Times, 600)
		for move := range times {
			times[move] = play.TimeOf(pace)
		}
		game.Record().SetTimes(times)
		moves = int(game.Splits()[0].Took / pace)
		_, err := a.Store.NewBatch().Add(&recordfile.Replayed{Game: game})
		require.NoError(t, err)
	}
	a.Resize(fyne.NewSize(1000, 700))
	for range moves {
		a.moveAfter(1)
	}
	a.AwaitText("3:59 · 256 in 3:59, 2:59 over your best")

	a.wait(5)
	a.RingTimers()
	a.AwaitText("4:04 · 256")
}
