package review

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/logic/solver"
)

func reviewOf(tb testing.TB, game *play.Game) *Report {
	tb.Helper()
	report, err := Coach(tb.Context(), game, func(int) {})
	require.NoError(tb, err)
	return report
}

func playWith(
	tb testing.TB,
	game *play.Game,
	most int,
	choose func(grid.State) (grid.Move, bool),
) *play.Game {
	tb.Helper()
	for m, ok := choose(game.State()); ok && game.Record().Cursor < most; m, ok = choose(game.State()) {
		_, err := game.Play(m)
		require.NoError(tb, err)
	}
	return game
}

func playOne(tb testing.TB, board string, dir grid.Direction) *play.Game {
	tb.Helper()
	game := playtest.Typed(tb, board)
	_, err := game.Play(grid.Move{Dir: dir})
	require.NoError(tb, err)
	return game
}

func TestAForcedMoveAndATieAreNoFault(t *testing.T) {
	for board, dir := range map[string]grid.Direction{
		"2,4,8,16/0,0,0,0/0,0,0,0/0,0,0,0": grid.Down,
		"0,0,0,0/0,2,2,0/0,2,2,0/0,0,0,0":  grid.Right,
	} {
		report := reviewOf(t, playOne(t, board, dir))
		assert.Equal(t, Best, report.Moves[0].Grade(), board)
		assert.InDelta(t, 100, report.Accuracy, 0, board)
	}
}

func TestWalkingIntoTheEndIsABlunder(t *testing.T) {
	// Right lines up nothing, and no new tile then leaves a move.
	report := reviewOf(t, playOne(t, "512,256,128,64/256,128,64,32/64,32,8,128/32,32,16,8", grid.Right))
	assert.Zero(t, report.Moves[0].Risks[report.Moves[0].Best])
	assert.Equal(t, []int{0}, report.Faults(Blunder))
	assert.Equal(t, []int{0}, report.Worst(5))
	assert.True(t, report.IsLost())
	assert.Zero(t, report.End.Chance())
}

func TestTheSolversOpeningHasNoFaultAndLosesNoPoints(t *testing.T) {
	for size := 4; size <= 6; size++ {
		game := playWith(t, playtest.Dealt(t, size, 1), 100, solver.New(solver.Normal).Move)
		report, err := Run(t.Context(), game, func(int) {})
		require.NoError(t, err)
		assert.Empty(t, report.Faults(Inaccuracy))
		for _, m := range report.Moves {
			require.Zero(t, m.Losses[m.Played])
		}
	}
}

func TestRunCountsALossInPointsAndGradesAsCoachDoes(t *testing.T) {
	game := playOne(t, "0,0,0,0/2,4,0,0/8,16,32,4/1024,256,128,64", grid.Up)
	report, err := Run(t.Context(), game, func(int) {})
	require.NoError(t, err)
	assert.Greater(t, report.Moves[0].Losses[grid.Up], float32(1000))
	assert.Equal(t, reviewOf(t, game).Moves[0].Chances, report.Moves[0].Chances)
}

func TestAccuracyIsTheSquareOfTheShareThatIsKeptOfWhatWasAtStake(t *testing.T) {
	moves := slices.Concat(steady(3, 80), []Move{faulty(80, 72)}, steady(96, 80))
	for i := range moves[4:] {
		moves[4+i].Chances = [4]float32{80, 79.5}
	}
	// Three moves had 2 points at stake, and one lost all its 8. Near ties do not count.
	const kept = 1 - 8.0/(100+3*2+8)
	assert.InDelta(t, 100*kept*kept, accuracy(moves), 1e-9)
}

func TestAReviewStopsWhenItIsCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	report, err := Run(ctx, playtest.Long(t, (2+runtime.GOMAXPROCS(0))*stretch), func(int) { cancel() })
	require.ErrorIs(t, err, context.Canceled)
	assert.Zero(t, report.Moves[len(report.Moves)-1].Legal)
}

// BenchmarkReview reports the time to review 2,000 moves of a scripted player's game, and that against the
// time that the solver takes to advise on the same boards.
func BenchmarkReview(b *testing.B) {
	const moves = 2000
	for size := 4; size <= 6; size++ {
		player := newSubject(orderStyle, levels[size][3].skill, size)
		game := playtest.Dealt(b, size, 0)
		for seed := uint64(1); game.Record().Cursor < moves; seed++ {
			game = playWith(b, playtest.Dealt(b, size, seed), moves, player.choose)
		}
		b.Run(fmt.Sprintf("%dx%[1]d", size), func(b *testing.B) {
			adviser := solver.New(solver.Normal)
			adviser.Advise(game.State().Board())
			begun := time.Now()
			for i := range moves {
				adviser.Advise(game.At(i).Board())
			}
			advising := time.Since(begun)
			for b.Loop() {
				reviewOf(b, game)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(advising), "review/solver")
		})
	}
}
