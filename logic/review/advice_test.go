//go:build !race

package review

import (
	"context"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/internal/survival"
	"tilewise/logic/solver"
	"tilewise/logic/twenty48"
)

// forCrowdedBoards tries seeded boards of every size, at several odds of a 4.
func forCrowdedBoards(try func(judge *Judge, board grid.Board, fourChance float64)) {
	boards := 40
	if *long {
		boards = 400
	}
	random := rand.New(rand.NewPCG(12, 12))
	for size := twenty48.MinSize; size <= twenty48.MaxSize; size++ {
		for _, fourChance := range []float64{0, 0.1, 0.5, 1} {
			judge := NewJudge(fourChance)
			for range boards {
				try(judge, playtest.Crowded(random, size, 7+random.IntN(8)), fourChance)
			}
		}
	}
}

func TestAChanceCannotOutliveADeathThatIsFourMovesOff(t *testing.T) {
	board := playtest.Board(t, "2048,16,0,64/8,1024,4096,0/4096,2,16,64/256,512,2,256")
	assert.Less(t, newStandardJudge().Weigh(board).Chances[grid.Left], float32(4))
}

func TestNoChanceIsOverThatOfLivingThroughFiveTilesOrMakingTheGoal(t *testing.T) {
	held := 0
	forCrowdedBoards(func(judge *Judge, board grid.Board, fourChance float64) {
		c := judge.Weigh(board)
		plain := playtest.Survivor{FourChance: fourChance, Goal: c.Goal.Tile}
		for dir := range c.Directions {
			most := 100 * plain.Lives(board, dir, survival.Horizon)
			require.LessOrEqual(t, float64(c.Chances[dir]), most+1e-4, "%s %s", twenty48.BoardOf(board), dir)
			if most > 0 && float64(c.Chances[dir]) > most-1e-4 && !c.MakesGoal[dir] {
				held++
			}
		}
	})
	assert.Positive(t, held)
}

func TestTheAdviceIsTheBestGradeAndNoSureDeathAndIsTheSameInEveryVerdict(t *testing.T) {
	forCrowdedBoards(func(judge *Judge, board grid.Board, fourChance float64) {
		c, text := judge.Weigh(board), twenty48.BoardOf(board)
		require.Equal(t, Best, c.GradeOf(c.Best), text)
		require.Equal(t, c.Chances, judge.Estimate(board).Chances, text)
		plain := playtest.Survivor{FourChance: fourChance, Goal: c.Goal.Tile}
		isDoomed := plain.Lives(board, c.Best, survival.Horizon) == 0
		for dir := range c.Directions {
			require.False(t, isDoomed && plain.Lives(board, dir, survival.Horizon) > 0, "%s %s", text, dir)
			if c.GradeOf(dir) < Mistake {
				require.LessOrEqual(t, c.Figure(dir).Points, c.Figure(c.Best).Points, "%s %s", text, dir)
			}
			whole, quick := judge.Verdict(board, dir), judge.quickVerdict(board, dir)
			require.Equal(t, c, whole.Choices, text)
			if quick.Grade() == Best {
				// It names no other move, and any of the best may stand as its Best.
				require.Equal(t, Best, c.GradeOf(quick.Best), text)
				quick.Best = c.Best
			}
			require.Equal(t, whole, quick, "%s %s", text, dir)
		}
	})
}

func TestTheAdviceIsNotTheSolversMoveWhereThatIsAFault(t *testing.T) {
	board := playtest.Board(t, "2048,1024,512,64/32,64,256,128/2,32,4,2/0,2,2,0")
	require.Equal(t, grid.Left, solver.New(solver.Normal).Choose(board).Best)
	c := newStandardJudge().Weigh(board)
	assert.Equal(t, grid.Down, c.Best)
	assert.Equal(t, Blunder, c.GradeOf(grid.Left))
}

func TestAmongEqualsTheAdviceHoldsACornerThatTheSolverWouldLeave(t *testing.T) {
	for _, text := range []string{
		"0,0,0,0/0,0,2,0/4,0,0,0/64,8,4,2",
		"0,2,0,0/2,0,0,0/16,4,0,0/64,2,8,2",
		"0,0,0,2/0,0,0,0/4,4,0,0/64,16,8,0",
	} {
		board := playtest.Board(t, text)
		require.Equal(t, grid.Up, solver.New(solver.Normal).Choose(board).Best, text)
		c := newStandardJudge().Weigh(board)
		require.Equal(t, Best, c.GradeOf(grid.Up), text)
		after := afterMove(board, c.Best)
		assert.Equal(t, uint8(6), after.At(3, 0), "%s: the 64 stays", text)
	}
}

func TestBeyond4096TheSolversMoveIsTheAdviceUnlessItLagsFivePoints(t *testing.T) {
	game := playtest.Typed(t, "4096,2048,1024,256/4,8,16,64/0,0,2,4/0,0,0,2")
	judge, champion := newStandardJudge(), solver.New(solver.Normal)
	game = playWith(t, game, 200, champion.Move)
	followed := 0
	for i, m := range game.Record().Moves {
		c := judge.Weigh(game.At(i).Board())
		if c.Best == m.Dir {
			followed++
		} else if !c.Exact[c.Best] {
			// Levelling a near tie can take a little off the five points.
			require.Greater(t, c.lag(m.Dir), leastLoss[Inaccuracy]-2*nearTie, i)
		}
	}
	assert.Greater(t, followed, 180)
}

func TestMovesThatBothMakeTheGoalAreJudgedByTheNextOne(t *testing.T) {
	judge := newStandardJudge()
	roomy := playtest.Board(t, "0,0,0,0/0,0,0,2/0,2,64,128/4,16,1024,1024")
	assert.Equal(t, grid.Right, judge.Weigh(roomy).Best)

	// This board is too full for the 2048 to get back into its corner at once.
	board := playtest.Board(t, "2,0,8,2/8,16,4,32/2,32,64,128/4,16,1024,1024")
	move := judge.Verdict(board, grid.Left)
	assert.Equal(t, grid.Right, move.Best)
	assert.InDelta(t, 100, move.Chances[grid.Left], 0)
	require.GreaterOrEqual(t, move.Grade(), Inaccuracy)
	assert.Equal(t, LeavesCorner, move.Why.Reason)
	assert.EqualValues(t, 2048, move.Why.Tile)
	lost := move.NextFigure(grid.Right).Points - move.NextFigure(grid.Left).Points
	assert.InDelta(t, lost, move.ChanceLost(grid.Left), 1e-4)
}

func TestGivingUpMuchOfASmallChanceIsAFaultOnlyWhereTheSolverAgrees(t *testing.T) {
	board := playtest.Board(t, "2048,1024,8,4/16,512,64,16/8,32,8,2/2,4,16,2")
	move := newStandardJudge().Verdict(board, grid.Down)
	assert.Equal(t, Inaccuracy, move.Grade())
	assert.Equal(t, UnlocksRow, move.Why.Reason)
	assert.True(t, move.Loss(grid.Down).HasDecimal)
	assert.Less(t, move.ChanceLost(grid.Down), float32(2))

	// Down keeps 2.4% of 4.3%, and the solver sees it lose next to nothing.
	disputed := newStandardJudge().Weigh(playtest.Board(t, "2048,1024,16,4/2,8,2,256/32,64,32,8/2,2,8,8"))
	require.Contains(t, disputed.suspects(), grid.Down)
	assert.Equal(t, Good, disputed.GradeOf(grid.Down))
}

func TestTheSolverMayPreferARiskToASlowDeath(t *testing.T) {
	board := playtest.Board(t, "2,0,4096,4/2,256,32,8/16,512,128,256/4,64,32,8")
	assert.Equal(t, solver.New(solver.Normal).Choose(board).Best, newStandardJudge().Weigh(board).Best)
}

func TestAGambleIsTheAdviceWhereTheOtherMoveOnlyPutsTheSameDeathOff(t *testing.T) {
	c := newStandardJudge().Weigh(playtest.Board(t, "4,2,1024,512/64,128,16,256/2,8,4,2/2,16,2,8"))
	require.InDelta(t, 90, c.Risks[grid.Up]-c.Risks[grid.Down], 1e-4)
	require.InDelta(t, c.Dangers[grid.Up], c.Dangers[grid.Down], 0)
	assert.Equal(t, grid.Up, c.Best)
}

func TestTheReasonIsTheOneThatExplainsMostOfTheLoss(t *testing.T) {
	// The first tile ends the game one time in ten, which is a ninth of what Right loses.
	why := newStandardJudge().Verdict(playtest.Board(t, "16,4,0,2/2,32,8,4/4,64,16,8/256,128,64,16"), grid.Right).
		Why
	assert.Equal(t, NearsDeath, why.Reason)
	assert.Equal(t, 4, why.Moves)
	assert.InDelta(t, 92, why.Odds, 0.5)

	seen := map[Reason]bool{}
	forCrowdedBoards(func(judge *Judge, board grid.Board, fourChance float64) {
		c, plain := judge.Weigh(board), playtest.Survivor{FourChance: fourChance}
		for _, dir := range c.directionsWhere(func(d grid.Direction) bool { return c.ChanceLost(d) >= 10 }) {
			// lostBy is what the extra deaths within so many tiles cost.
			lostBy := func(tiles int) float64 {
				living := plain.Lives(board, dir, tiles) / plain.Lives(board, c.Best, tiles)
				return float64(c.stood(dir)) * (1 - living)
			}
			reason, loss := judge.Verdict(board, dir).Why.Reason, float64(c.lag(dir))
			seen[reason] = true
			if lostBy(survival.Horizon) > max(0.6*loss, 0.2*float64(c.stood(dir))) {
				require.Contains(t, []Reason{RisksDeath, NearsDeath}, reason, twenty48.BoardOf(board))
			}
			if reason == RisksDeath {
				later := min(loss, lostBy(survival.Horizon))
				require.LessOrEqual(t, later, lostBy(1)+0.2*loss, "%s %s", twenty48.BoardOf(board), dir)
			}
		}
	})
	assert.True(t, seen[RisksDeath] && seen[NearsDeath] && len(seen) > 4, seen)
}

func TestADeathThatComesAfterTheGoalIsNoReason(t *testing.T) {
	// No play lasts five moves after Up, but nearly all make 2048 first.
	move := newStandardJudge().Verdict(playtest.Board(t, "2,32,4,0/1024,1024,16,32/16,128,2,8/4,256,8,16"), grid.Up)
	require.Greater(t, move.Chances[grid.Up], float32(80))
	assert.NotEqual(t, NearsDeath, move.Why.Reason)
}

func TestEachSentenceOnADeathFitsItsFigureAndItsGrade(t *testing.T) {
	forCrowdedBoards(func(judge *Judge, board grid.Board, _ float64) {
		c, text := judge.Weigh(board), twenty48.BoardOf(board)
		for dir := range c.Directions {
			why := judge.Verdict(board, dir).Why
			if c.isDoomed(dir) && !c.isDoomed(c.Best) {
				require.NotNil(t, why, "%s %s", text, dir)
			}
			isOfDeath := why != nil && (why.Reason == RisksDeath || why.Reason == NearsDeath)
			require.True(t, isOfDeath || !c.IsGradedByRisk(dir), "%s %s", text, dir)
			if isOfDeath && !c.MakesGoal[dir] {
				require.LessOrEqual(t, c.Chances[dir], 100-why.Odds+1e-4, "%s %s", text, dir)
			}
		}
	})
}

func TestAGoalThatIsThereIsMadeHoweverSureItSeemsLater(t *testing.T) {
	c := NewJudge(1).Weigh(playtest.Board(t, "16,8,2,16/2,4,8,64/0,16,64,256/32,1024,1024,2"))
	assert.True(t, c.MakesGoal[c.Best])
}

func TestATrialTellsACostlyFaultFromAFalseAlarm(t *testing.T) {
	judge := newStandardJudge()
	costly := playtest.Board(t, "16,4,0,2/2,32,8,4/4,64,16,8/256,128,64,16")
	assert.True(t, judge.IsCostly(t.Context(), costly, grid.Right))

	// In whole games the model player does over 30 points better after this fault than after the advice.
	misjudged := playtest.Board(t, "2048,32,4,0/1024,64,8,2/512,256,16,2/128,16,8,0")
	require.GreaterOrEqual(t, new(judge.Weigh(misjudged)).GradeOf(grid.Up), Mistake)
	assert.False(t, judge.IsCostly(t.Context(), misjudged, grid.Up))

	ended, end := context.WithCancel(t.Context())
	end()
	assert.False(t, judge.IsCostly(ended, costly, grid.Right))
}

func TestASketchHasTheAccuracyOfAWholeReview(t *testing.T) {
	game := newSubject(slopeStyle, levels[4][1].skill, 4).playGame(t, 1)
	sketch, err := Sketch(t.Context(), game, func(int) {})
	require.NoError(t, err)
	whole, err := Run(t.Context(), game, func(int) {})
	require.NoError(t, err)
	assert.InDelta(t, whole.Accuracy, sketch.Accuracy, 0)
	assert.Equal(t, whole.Moments, reviewOf(t, game).Moments)
	assert.Equal(t, whole.Faults(Mistake), sketch.Faults(Mistake))
}
