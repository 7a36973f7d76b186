package review

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/learn/rated"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/internal/wideboard"
	"tilewise/logic/twenty48"
)

func TestTheJudgeFindsEachRatedPuzzlesAnswerAndHasAReasonAgainstEachOtherMove(t *testing.T) {
	judge := NewJudge(twenty48.StandardFourChance)
	for i := 0; i < len(rated.All()); i += playtest.Stride() {
		p := rated.All()[i]
		turn := grid.Symmetry(i) % grid.Symmetries
		board := turn.Board(p.Board.Grid())
		choices := judge.Weigh(board)
		require.Equal(t, turn.Direction(p.Answer), choices.Best, p.Task)
		for dir := range choices.Directions {
			if dir != choices.Best {
				assert.GreaterOrEqual(t, choices.GradeOf(dir), Mistake, p.Task)
				assert.NotEmpty(t, judge.reasonFor(board, &choices, dir).Reason, p.Task)
			}
		}
	}
}

// The miner's trials stop early and ask the network. These are whole games, on other dice.
func TestReachOfRatedPuzzles(t *testing.T) {
	skipUnlessAsked(t)
	var costs faultCosts
	for i := 0; i < len(rated.All()); i += max(1, len(rated.All())/(5**reach)) {
		p := rated.All()[i]
		costs.add(Fault{p.Board.Grid(), p.Fault})
	}
	costs.check(t)
}

// climb has a scripted player answer so many rated puzzles, and returns its rating.
func (s *subject) climb(puzzles int) int {
	player := rated.PlayerOf(nil)
	for range puzzles {
		asked := player.Pick(rated.Wish{Tile: 8192}, s.random)
		board := grid.FlipRows.Board(asked.Board.Grid())
		dir, _, _ := s.Move(wideboard.Of(&board), s.random)
		player.Answer(asked, grid.FlipRows.Direction(dir) == asked.Answer)
	}
	return player.Rating()
}

// No player of these styles had a part in finding or rating the puzzles.
func TestScriptedPlayersOfFourSkillsSettleInTheirOrderWithinFortyPuzzles(t *testing.T) {
	const puzzles = 40
	runs := 100 / playtest.Stride()
	for _, style := range styles {
		var subjects []*subject
		for _, level := range levels[4] {
			subjects = append(subjects, newSubject(style.style, level.skill, 4))
		}
		means, inOrder := make([]int, len(subjects)), 0
		for run := range runs {
			var ratings []int
			for i, s := range subjects {
				s.random = rand.New(rand.NewPCG(uint64(firstSeed+run), uint64(i)))
				ratings = append(ratings, s.climb(puzzles))
				means[i] += ratings[i]
			}
			if slices.IsSorted(ratings) {
				inOrder++
			}
		}
		for i := range means {
			means[i] /= runs
		}
		t.Logf("%s: in order in %d runs of %d, with means of %d", style.name, inOrder, runs, means)
		assert.IsIncreasing(t, means, style.name)
		assert.GreaterOrEqual(t, inOrder, runs*3/4, style.name)
	}
}
