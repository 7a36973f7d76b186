package review

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/internal/chance"
	"tilewise/logic/internal/wideboard"
	"tilewise/logic/play"
	"tilewise/logic/solver"
	"tilewise/logic/twenty48"
)

var reach = flag.Int("reach", 0, "measure the coach on about `N` games for each skill and style")

func skipUnlessAsked(t *testing.T) {
	if *reach == 0 {
		t.Skip("make reach runs this")
	}
	t.Parallel()
}

func forEachSize(t *testing.T, measure func(t *testing.T, size int)) {
	skipUnlessAsked(t)
	for size := 4; size <= 6; size++ {
		t.Run(fmt.Sprintf("%dx%[1]d", size), func(t *testing.T) {
			t.Parallel()
			measure(t, size)
		})
	}
}

// mean is of the figures that were added.
type mean struct{ tally }

func (m *mean) addIf(holds bool) { m.add(map[bool]float64{true: 100}[holds]) }

func (m *mean) String() string {
	return fmt.Sprintf("%.2f ± %.2f of %d", m.mean(), m.standardError(), m.count)
}

// check logs a mean, and holds it to its bounds.
func (m *mean) check(t *testing.T, name string, least, most float64) {
	t.Helper()
	t.Logf("  %s: %s", name, m)
	assert.True(t, m.isWithin(least, most), "%s is %s, and not from %v to %v", name, m, least, most)
}

func (m *mean) isWithin(least, most float64) bool {
	return m.count > 0 && m.mean() >= least && m.mean() <= most
}

func TestAMeanOfNothingIsWithinNoBounds(t *testing.T) {
	var m mean
	assert.False(t, m.isWithin(math.Inf(-1), math.Inf(1)))
	m.add(3)
	assert.True(t, m.isWithin(3, 3))
	assert.False(t, m.isWithin(4, 5))
}

// standing is what the coach says of one skill.
type standing struct {
	moves, accuracy, winners, blunders, mistakes, early, worth, explained mean

	tops    map[int64]int
	reasons map[Reason]int
}

func (s *standing) review(t *testing.T, player *subject, game *play.Game) {
	const opening, trials = 20, 16
	report := reviewOf(t, game)
	s.tops[report.TopTile]++
	s.moves.add(float64(len(report.Moves)))
	s.accuracy.add(report.Accuracy)
	if player.size == 4 && report.TopTile >= 2048 {
		s.winners.add(report.Accuracy)
	}
	var early float64
	for _, i := range report.Faults(Mistake) {
		m, board := &report.Moves[i], game.At(i).Board()
		requireTrue(t, board, m)
		s.explained.addIf(m.Why.Reason != "")
		s.reasons[m.Why.Reason]++
		if i < opening {
			early++
		}
		if goal := nextGoal(board); m.Grade() == Blunder {
			s.worth.add(player.rate(board, m.Best, goal, trials) - player.rate(board, m.Played, goal, trials))
		}
	}
	s.early.add(early)
	s.blunders.add(float64(len(report.Faults(Blunder))))
	s.mistakes.add(float64(len(report.Faults(Mistake)) - len(report.Faults(Blunder))))
}

func TestReachOfGrades(t *testing.T) {
	forEachSize(t, func(t *testing.T, size int) {
		// The larger boards get fewer games, as those are far longer.
		games := max(1, [...]int{4: *reach * 5, 5: *reach, 6: *reach / 2}[size])
		var before float64
		for rank, l := range levels[size] {
			s := standing{tops: map[int64]int{}, reasons: map[Reason]int{}}
			for _, style := range styles {
				player := newSubject(style.style, l.skill, size)
				for seed := range games {
					s.review(t, player, player.playGame(t, firstSeed+seed))
				}
			}
			t.Logf("%s: %.0f moves, top tiles %v, mistakes %s", l.name, s.moves.mean(), s.tops, &s.mistakes)
			s.accuracy.check(t, "accuracy", before, 100)
			// The weakest never make 2048, and on a larger board it is no feat.
			if size == 4 && rank > 0 {
				s.winners.check(t, "accuracy with 2048", 70, 100)
			}
			s.blunders.check(t, "blunders", 0, 3)
			s.worth.check(t, "a blunder's worth", 10, 100)
			s.early.check(t, "in the opening", 0, 0.09)
			s.explained.check(t, fmt.Sprint("reasons ", s.reasons), 80, 100)
			before = s.accuracy.mean()
		}
	})
}

func TestReachOfPlantedSlips(t *testing.T) {
	forEachSize(t, func(t *testing.T, size int) {
		var called mean
		judge := newStandardJudge()
		for _, l := range levels[size][2:] {
			for _, style := range styles {
				for _, planted := range newSubject(style.style, l.skill, size).plantSlips(t, *reach) {
					called.addIf(new(judge.Weigh(planted.board)).GradeOf(planted.wrong) >= Mistake)
				}
			}
		}
		// Most slips on 6×6 cost the model player little, so no judge of its chances can call them.
		least := [...]float64{4: 80, 5: 80, 6: 45}[size]
		called.check(t, "slips that are called mistakes or worse", least, 100)
	})
}

// tenths compare the chances that are shown with how often the model player then makes the goal.
type tenths struct {
	model  *chance.Model
	random *rand.Rand
	gaps   [10]mean
}

func newTenths(size int) *tenths {
	return &tenths{model: chance.NewModel(size), random: rand.New(rand.NewPCG(9, 9))}
}

// sample takes any direction in some of a game's positions, half of them near its end, and plays out the
// first in each tenth.
func (c *tenths) sample(game *play.Game) {
	const positions, ending, trials = 300, 200, 16
	step := func(b wideboard.Board, goal chance.Goal) (wideboard.Board, bool) {
		return c.model.Step(b, goal, c.random)
	}
	var isTaken [10]bool
	judge, moves := newStandardJudge(), len(game.Record().Moves)
	for i := range positions {
		at := c.random.IntN(moves)
		if i%2 == 1 {
			at = moves - 1 - at%ending
		}
		board, dir := game.At(at).Board(), grid.Direction(c.random.IntN(4))
		choices := judge.Weigh(board)
		shown := float64(choices.Chances[dir])
		tenth := min(9, int(shown/10))
		if choices.Legal[dir] && !choices.IsForPerfectPlay && !isTaken[tenth] {
			goal := chance.GoalOf(new(wideboard.Of(&board)), int(board.Rows))
			c.gaps[tenth].add(shown - rateOf(afterMove(board, dir), goal, trials, step))
			isTaken[tenth] = true
		}
	}
}

func (c *tenths) check(t *testing.T) {
	for tenth := range c.gaps {
		c.gaps[tenth].check(t, fmt.Sprintf("from %d%%, too high by", 10*tenth), -5, 5)
	}
}

func TestReachOfChances(t *testing.T) {
	forEachSize(t, func(t *testing.T, size int) {
		// Few games of 6×6 pass through a low chance.
		c, games := newTenths(size), *reach*[...]int{4: 1, 5: 1, 6: 8}[size]
		for _, l := range levels[size] {
			for _, style := range styles {
				player := newSubject(style.style, l.skill, size)
				for seed := range games {
					c.sample(player.playGame(t, firstSeed+seed))
				}
			}
		}
		c.check(t)
	})
}

// No scripted player gets far, so the solver's games stand in for those of champions.
func TestReachOfLateChances(t *testing.T) {
	skipUnlessAsked(t)
	c, player := newTenths(4), solver.New(solver.Fast)
	for seed := range 8 * *reach {
		c.sample(playWith(t, playtest.Dealt(t, 4, uint64(firstSeed+seed)), grid.MaxMoves, player.Move))
	}
	c.check(t)
}

// Whoever takes every hint should get nearly as far as the solver does.
func TestReachOfAdvice(t *testing.T) {
	skipUnlessAsked(t)
	var scores, wins mean
	judge := newStandardJudge()
	follow := func(state grid.State) (grid.Move, bool) {
		return grid.Move{Dir: judge.Weigh(state.Board()).Best}, !state.Over()
	}
	for seed := range 2 * *reach {
		end := playWith(t, playtest.Dealt(t, 4, uint64(firstSeed+seed)), grid.MaxMoves, follow).State()
		scores.add(float64(end.Score()))
		wins.addIf(twenty48.TopTile(end.Board()) >= 2048)
	}
	scores.check(t, "score", 500_000, math.Inf(1))
	wins.check(t, "games with 2048", 97, 100)
}
