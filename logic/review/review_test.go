package review

import (
	"context"
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/logic/solver"
)

func reviewOf(tb testing.TB, game *play.Game) *Report {
	tb.Helper()
	report, err := Run(tb.Context(), game, func(int) {})
	require.NoError(tb, err)
	return report
}

func playWith(tb testing.TB, game *play.Game, most int, choose func(grid.State) (grid.Move, bool)) *play.Game {
	tb.Helper()
	for m, ok := choose(game.State()); ok && game.Record().Cursor < most; m, ok = choose(game.State()) {
		_, err := game.Play(m)
		require.NoError(tb, err)
	}
	return game
}

func TestAForcedMoveAndATieAreNoFault(t *testing.T) {
	for board, dir := range map[string]grid.Direction{
		"2,4,8,16/0,0,0,0/0,0,0,0/0,0,0,0": grid.Down,
		"0,0,0,0/0,2,2,0/0,2,2,0/0,0,0,0":  grid.Right,
	} {
		report := reviewOf(t, playWith(t, playtest.Typed(t, board), 1, func(grid.State) (grid.Move, bool) { return grid.Move{Dir: dir}, true }))
		assert.Equal(t, Best, report.Moves[0].Grade(), board)
		assert.InDelta(t, 100, report.Accuracy, 0, board)
	}
}

func TestWalkingIntoTheEndIsABlunder(t *testing.T) {
	// Left lines up a chain of merges. Right lines up nothing, and no new tile then leaves a move.
	game := playtest.Typed(t, "512,256,128,64/256,128,64,32/64,32,8,128/32,32,16,8")
	_, err := game.Play(grid.Move{Dir: grid.Right})
	require.NoError(t, err)
	report := reviewOf(t, game)
	assert.Equal(t, grid.Left, report.Moves[0].Best)
	assert.Equal(t, []int{0}, report.Faults(Blunder))
}

func TestTheSolversOwnMovesAreAllBest(t *testing.T) {
	for size := 4; size <= 6; size++ {
		report := reviewOf(t, playWith(t, playtest.Dealt(t, size, 1), 300, solver.New(solver.Normal).Move))
		assert.Empty(t, report.Faults(Good))
		assert.InDelta(t, 100, report.Accuracy, 0)
	}
}

func TestAReviewStopsWhenItIsCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	report, err := Run(ctx, playtest.Long(t, (2+runtime.GOMAXPROCS(0))*stretch), func(int) { cancel() })
	require.ErrorIs(t, err, context.Canceled)
	assert.Zero(t, report.Moves[len(report.Moves)-1].Legal)
}

// BenchmarkReview reports the time to review a game, against that to play it. Run it with -cpu 1.
func BenchmarkReview(b *testing.B) {
	solver.New(solver.Fast).Move(playtest.Dealt(b, 4, 1).State())
	var playing, reviewing time.Duration
	for b.Loop() {
		begun := time.Now()
		game := playWith(b, playtest.Dealt(b, 4, 1), 5000, solver.New(solver.Normal).Move)
		playing += time.Since(begun)
		begun = time.Now()
		reviewOf(b, game)
		reviewing += time.Since(begun)
	}
	b.ReportMetric(float64(reviewing)/float64(playing), "review/play")
}
