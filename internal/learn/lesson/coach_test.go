//go:build !race

package lesson

import (
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/learn/coaching"
	"tilewise/internal/learn/puzzle"
	"tilewise/logic/given"
	"tilewise/logic/grid"
	"tilewise/logic/review"
	"tilewise/logic/solver"
	"tilewise/logic/twenty48"
)

// clearMargin is the chance that every other move must lose: enough to be a mistake.
const clearMargin = 10

func TestTheCoachConfirmsEveryAnswerAndReasonHoweverTheBoardIsTurned(t *testing.T) {
	judge, champion := review.NewJudge(FourChance), solver.New(solver.Normal)
	for _, l := range All() {
		for _, upright := range l.Positions {
			assert.Contains(t, l.Reasons, upright.Reason, upright)
			if l.IsBasic {
				continue
			}
			second := champion.Choose(upright.Board.Grid())
			assert.Equal(t, upright.Answer, second.Best, "the solver, on %v", upright)
			for s := range grid.Symmetries {
				p := upright.Turned(s)
				verdict := judge.Verdict(p.Board.Grid(), p.Fault)
				legal := slices.Collect(verdict.Directions)
				assert.GreaterOrEqual(t, len(legal), 3, p)
				assert.Equal(t, []grid.Direction{p.Answer}, coaching.Answers(&verdict.Choices), p)
				for _, dir := range legal {
					isClear := dir == p.Answer || verdict.ChanceLost(dir) >= clearMargin
					assert.True(t, isClear, "%v: %s loses only %.1f", p, dir, verdict.ChanceLost(dir))
				}
				require.NotNil(t, verdict.Why, p)
				assert.Equal(t, p.Reason, verdict.Why.Reason, p)
			}
		}
	}
}

func TestABasicPositionHasOneMoveThatIsNoSlipAndTheJudgeLikesItInAnyHome(t *testing.T) {
	judge := review.NewJudge(FourChance)
	for _, l := range basics() {
		for _, upright := range l.Positions {
			for home := range puzzle.Homes {
				p := upright.Turned(home.Symmetry())
				check, choices := judge.Check(p.Board.Grid(), l.Watch(home)), judge.Weigh(p.Board.Grid())
				for dir := range choices.Directions {
					assert.Equal(t, dir == p.Answer, check.Slips[dir] == nil, "%s %v: %s", l.Name, p, dir)
				}
				assert.Contains(t, coaching.Answers(&choices), p.Answer, "%s %v", l.Name, p)
				require.NotNil(t, check.Slips[p.Fault], "%s %v", l.Name, p)
				assert.Equal(t, p.Reason, check.Slips[p.Fault].Reason, "%s %v", l.Name, p)
			}
		}
	}
}

func TestEveryReasonLeadsToALessonThatHasIt(t *testing.T) {
	judge := review.NewJudge(FourChance)
	for _, reason := range []review.Reason{
		review.RisksDeath, review.NearsDeath, review.LeavesCorner, review.StaysOut,
		review.ForcesMove, review.UnlocksRow, review.TrapsTile, review.BreaksChain,
		review.LeavesTrapped, review.LeavesJammed, review.SkipsMerge, review.KeepsApart,
	} {
		require.NotNil(t, For(reason), reason)
		hasIt := func(p Position) bool {
			why := judge.Verdict(p.Board.Grid(), p.Fault).Why
			return p.Reason == reason || why != nil && why.Reason == reason
		}
		assert.True(t, slices.ContainsFunc(For(reason).Positions, hasIt), reason)
	}
	assert.Nil(t, For(""))
}

func TestNoMoveOfADemoIsAFault(t *testing.T) {
	judge := review.NewJudge(FourChance)
	for _, l := range All() {
		for home := range puzzle.Homes {
			demo := l.Demo.Turned(home.Symmetry())
			board := demo.Board
			for i, turn := range demo.Turns {
				choices := judge.Weigh(board.Grid())
				assert.Contains(t, coaching.Answers(&choices), turn.Dir, "%s: %v", l.Name, board)
				if l.IsBasic {
					assert.Nil(
						t,
						judge.Check(board.Grid(), l.Watch(home)).Slips[turn.Dir],
						"%s: %v",
						l.Name,
						board,
					)
				}
				after, _, fault := turn.Play(board)
				require.Nil(t, fault, "%s, move %d", l.Name, i+1)
				board = after
			}
		}
	}
}

// tidiness counts each tile for less, the further it lies along a snake from the bottom left.
func tidiness(board grid.Board) (worth float64) {
	for cell, piece := range board.All {
		row, col := 3-cell.Row, cell.Col
		if row%2 == 1 {
			col = 3 - col
		}
		worth += float64(twenty48.Value(piece)) * math.Pow(0.5, float64(4*row+col))
	}
	return worth
}

// pupil is a scripted player who keeps a snake, and looks past so many new 2s.
func pupil(board grid.Board, depth int) (best grid.Direction, worth float64) {
	for dir := grid.Up; dir <= grid.Right; dir++ {
		slid, _ := twenty48.BoardOf(board).Slide(dir)
		if after := slid.Grid(); after != board {
			if expected := expect(after, depth); expected > worth {
				best, worth = dir, expected
			}
		}
	}
	return best, worth
}

func expect(after grid.Board, depth int) float64 {
	if depth == 0 {
		return tidiness(after)
	}
	sum := 1.0 // Even a move that must lose is a move.
	for cell, piece := range after.All {
		if next := after; piece == grid.Empty {
			next.Set(cell, given.Two)
			_, worth := pupil(next, depth-1)
			sum += worth
		}
	}
	return sum / float64(after.Count(grid.Empty))
}

// heed is a scripted beginner, who pushes toward the corner without a look and tries another key when stopped.
func heed(board grid.Board, check *review.Check, random *rand.Rand) grid.Direction {
	keys := []grid.Direction{grid.Left, grid.Down, grid.Right, grid.Up}
	random.Shuffle(2, func(i, j int) { keys[i], keys[j] = keys[j], keys[i] })
	return keys[slices.IndexFunc(keys, func(dir grid.Direction) bool {
		slid, _ := twenty48.BoardOf(board).Slide(dir)
		return slid.Grid() != board && check.Slips[dir] == nil
	})]
}

var long = flag.Bool("long", false, "have scripted players try every finale")

func TestTidyPlayMeetsEveryFinaleAndRandomPlaySeldomDoes(t *testing.T) {
	if !*long {
		t.Skip("make test-long runs this")
	}
	const tries = 40
	random := rand.New(rand.NewPCG(1, 1))
	count := func(finale *Finale, choose func(grid.Board) grid.Direction) (met int) {
		for range tries {
			playout := finale.Begin(0, random)
			for playout.Outcome() == Open {
				playout.Move(choose(playout.Board()))
			}
			if playout.Outcome() == Met {
				met++
			}
		}
		return met
	}
	for _, l := range All() {
		if l.Finale == nil {
			continue
		}
		byPupil := count(l.Finale, func(board grid.Board) grid.Direction {
			best, _ := pupil(board, 2)
			return best
		})
		byChance := count(l.Finale, func(grid.Board) grid.Direction { return grid.Direction(random.IntN(4)) })
		judge := review.NewJudge(FourChance)
		byHeeding := count(l.Finale, func(board grid.Board) grid.Direction {
			return heed(board, judge.Check(board, l.Watch(0)), random)
		})
		t.Log(l.Name, byPupil, byChance, byHeeding)
		if l.IsBasic {
			assert.GreaterOrEqual(t, byHeeding, tries*3/4, "%s, by a beginner who heeds the coach", l.Name)
		}
		assert.GreaterOrEqual(t, byPupil, tries*3/4, l.Name)
		assert.LessOrEqual(t, byChance, tries/3, l.Name)
	}
}
