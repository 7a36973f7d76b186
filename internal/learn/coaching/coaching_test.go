//go:build !race

package coaching

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/learn/puzzle"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/logic/review"
	"tilewise/logic/solver"
	"tilewise/logic/twenty48"
)

func TestAFaultIsPlayedOutWithTheTileThatPunishesIt(t *testing.T) {
	p := playtest.Puzzle(t, "4,0,2,4/8,16,32,2/32,64,16,4/256,128,32,16 right")
	solution := Solve(p, 0.1)
	assert.Equal(t, []grid.Direction{grid.Left}, Answers(&solution.Verdicts[solution.Best].Choices))
	require.Len(t, solution.Lines[grid.Right], 1)
	assert.True(t, twenty48.BoardOf(solution.Lines[grid.Right][0].After).Over())

	board := p.Board.Grid()
	require.Len(t, solution.Lines[grid.Left], 3)
	for _, move := range solution.Lines[grid.Left] {
		for _, phase := range move.Phases {
			board = phase.Apply(board)
		}
		assert.Equal(t, move.After, board)
	}
}

func TestAWrongMoveThatIsShownEndingTheGameIsSaidToRiskThat(t *testing.T) {
	p := playtest.Puzzle(t, "32,16,2,4/4,8,4,16/0,64,8,2/2,8,32,4 up")
	solution := Solve(p, 0.1)
	require.True(t, twenty48.BoardOf(solution.Lines[grid.Up][0].After).Over())
	assert.Equal(t, review.RisksDeath, solution.Slips[grid.Up].Reason)
}

func TestALineEndsOnTheGoal(t *testing.T) {
	solution := Solve(playtest.Puzzle(t, "0,0,0,0/0,0,0,0/0,0,0,2/1024,1024,0,0 up"), 0.1)
	assert.Len(t, solution.Lines[grid.Left], 1)
}

// sloppy has the coach play, with a random move now and then.
func sloppy(t *testing.T, seed uint64) (*play.Game, *review.Report) {
	t.Helper()
	game := playtest.Typed(t, "0,0,0,0/0,0,0,2/4,8,16,32/512,256,128,64")
	judge, random := review.NewJudge(0.1), rand.New(rand.NewPCG(seed, 1))
	for !game.State().Over() && game.Record().Cursor < 150 {
		dir := judge.Weigh(game.State().Board()).Best
		if random.IntN(4) == 0 {
			dir = grid.Direction(random.IntN(4))
		}
		_, _ = game.Play(grid.Move{Dir: dir})
	}
	report, err := review.Sketch(t.Context(), game, func(int) {})
	require.NoError(t, err)
	return game, report
}

func TestPuzzlesAreRealFaultsWithAChoiceAndOneToAnIncident(t *testing.T) {
	count := 0
	for seed := range uint64(12) {
		game, report := sloppy(t, seed)
		latest := -100
		for _, p := range Find(game, report).Puzzles {
			index := 0
			for game.At(index).Board() != p.Board.Grid() {
				index++
			}
			move := report.Moves[index]
			assert.Equal(t, move.Played, p.Fault)
			assert.GreaterOrEqual(t, move.Grade(), review.Mistake)
			assert.GreaterOrEqual(t, len(slices.Collect(move.Directions)), 3)
			assert.Greater(t, index-latest, 12)
			latest = index
			count++
		}
	}
	assert.GreaterOrEqual(t, count, 4)
}

func TestABeginnersLostGameNearlyAlwaysGivesAPuzzleOfItsOwn(t *testing.T) {
	games, giving := max(1, 10/playtest.Stride()), 0
	for seed := range uint64(games) {
		game := playtest.Cycle(t, playtest.Dealt(t, 4, seed), nil)
		report, err := review.Sketch(t.Context(), game, func(int) {})
		require.NoError(t, err)
		confirmed, err := Confirmed(t.Context(), Find(game, report).Puzzles, 0.1)
		require.NoError(t, err)
		giving += min(1, len(confirmed))
	}
	assert.GreaterOrEqual(t, 10*giving, 9*games)
}

func TestAFaultHasTheSameReasonHoweverTheBoardIsTurned(t *testing.T) {
	// Each has two chains of equal weight.
	faults := []puzzle.Puzzle{
		playtest.Puzzle(t, "2,4,8,2/8,16,4,0/16,32,64,16/1024,256,128,4 right"),
		playtest.Puzzle(t, "8,2,0,2/4,32,32,0/16,32,128,64/1024,512,256,2 left"),
	}
	game, report := sloppy(t, 1)
	for _, index := range report.Faults(review.Mistake) {
		board := twenty48.BoardOf(game.At(index).Board())
		faults = append(faults, puzzle.Puzzle{Board: board, Fault: report.Moves[index].Played})
	}
	judge := review.NewJudge(0.1)
	for _, fault := range faults {
		want := judge.Verdict(fault.Board.Grid(), fault.Fault).Why
		for s := range grid.Symmetries {
			turned := fault.Turned(s)
			got := judge.Verdict(turned.Board.Grid(), turned.Fault).Why
			assert.Equal(t, want.Reason, got.Reason, turned)
			assert.Equal(t, want.Tile, got.Tile, turned)
		}
	}
}

func TestAPuzzleWhoseFaultCostsNothingWhenPlayedOutIsDropped(t *testing.T) {
	p := playtest.Puzzle(t, "1024,4,256,128/512,128,64,16/16,32,8,4/2,0,0,4 left")
	board := p.Board.Grid()
	choices := review.NewJudge(0.1).Weigh(board)
	require.GreaterOrEqual(t, choices.GradeOf(p.Fault), review.Mistake)
	require.Contains(t, Answers(&choices), solver.New(solver.Normal).Choose(board).Best)
	confirmed, err := Confirmed(t.Context(), []puzzle.Puzzle{p}, 0.1)
	require.NoError(t, err)
	assert.Empty(t, confirmed)
}

func TestAPuzzleThatTheSolverDisputesIsDropped(t *testing.T) {
	agreed := playtest.Puzzle(t, "0,2,4,4/8,16,32,8/32,64,256,16/512,128,64,32 up")
	// The coach has Left far ahead, and the solver plays Down.
	disputed := playtest.Puzzle(t, "0,4,2,2/8,8,32,2/16,256,64,16/1024,512,16,4 down")
	confirmed, err := Confirmed(t.Context(), []puzzle.Puzzle{disputed, agreed}, 0.1)
	require.NoError(t, err)
	assert.Equal(t, []puzzle.Puzzle{agreed}, confirmed)
}
