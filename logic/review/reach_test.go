package review

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"

	"tilewise/internal/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/internal/chance"
	"tilewise/logic/internal/wideboard"
	"tilewise/logic/play"
	"tilewise/logic/solver"
	"tilewise/logic/twenty48"
)

var reach = flag.Int("reach", 0, "measure the coach on `N` games of 4×4 for each skill and style")

// forEachSize gives the larger boards fewer games, as those are far longer.
func forEachSize(t *testing.T, measure func(t *testing.T, size, games int)) {
	if *reach == 0 {
		t.Skip("make reach runs this")
	}
	for size := 4; size <= 6; size++ {
		t.Run(fmt.Sprintf("%dx%[1]d", size), func(t *testing.T) {
			t.Parallel()
			measure(t, size, max(1, *reach/[...]int{4: 1, 5: 3, 6: 10}[size]))
		})
	}
}

// mean is of the figures that were added.
type mean struct{ sum, squares, count float64 }

func (m *mean) add(figure float64) {
	m.sum, m.squares, m.count = m.sum+figure, m.squares+figure*figure, m.count+1
}

func (m *mean) addIf(holds bool) { m.add(map[bool]float64{true: 100}[holds]) }
func (m *mean) value() float64   { return m.sum / m.count }

func (m mean) String() string {
	spread := max(0, m.squares/m.count-m.value()*m.value())
	return fmt.Sprintf("%.1f ± %.1f", m.value(), math.Sqrt(spread/m.count))
}

// standing is what the coach says of one skill.
type standing struct {
	moves, accuracy, winners, blunders, mistakes, early, worth, explained mean
	tops                                                                  map[int64]int
	reasons                                                               map[Reason]int
}

func (s *standing) review(t *testing.T, player *subject, game *play.Game) {
	const opening, trials = 20, 24
	report := reviewOf(t, game)
	s.tops[report.TopTile]++
	s.moves.add(float64(len(report.Moves)))
	s.accuracy.add(report.Accuracy)
	if report.TopTile >= 2048 {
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
	forEachSize(t, func(t *testing.T, size, games int) {
		var before float64
		for _, l := range levels[size] {
			s := standing{tops: map[int64]int{}, reasons: map[Reason]int{}}
			for _, style := range styles {
				player := newSubject(style.style, l.skill, size)
				for seed := range games {
					s.review(t, player, player.playGame(t, firstSeed+seed))
				}
			}
			t.Logf(
				"%s: moves %.0f, accuracy %v (with 2048: %v), blunders %v worth %v, mistakes %v, early %v, explained %v",
				l.name,
				s.moves.value(),
				s.accuracy,
				s.winners,
				s.blunders,
				s.worth,
				s.mistakes,
				s.early,
				s.explained,
			)
			t.Log("  top tiles", s.tops, "reasons", s.reasons)
			assert.LessOrEqual(t, s.blunders.value(), 3.0, l.name)
			assert.Less(t, s.early.value(), 0.1, l.name)
			assert.Greater(t, s.accuracy.value(), before, l.name)
			assert.False(t, size == 4 && s.winners.value() < 70, l.name)
			assert.GreaterOrEqual(t, s.worth.value(), 10, "%s: a blunder's worth", l.name)
			assert.GreaterOrEqual(t, s.explained.value(), 80, "%s: reasons", l.name)
			before = s.accuracy.value()
		}
	})
}

func TestReachOfPlantedSlips(t *testing.T) {
	forEachSize(t, func(t *testing.T, size, games int) {
		var called mean
		judge := newStandardJudge()
		for _, l := range levels[size][2:] {
			for _, style := range styles {
				for _, planted := range newSubject(style.style, l.skill, size).plantSlips(t, games) {
					called.addIf(new(judge.Weigh(planted.board)).GradeOf(planted.wrong) >= Mistake)
				}
			}
		}
		t.Logf("of %.0f slips, %v%% are called mistakes or worse", called.count, called)
		assert.GreaterOrEqual(t, called.value(), 80)
	})
}

// tenths compare the chances that are shown with how often the model player then makes the goal.
type tenths struct {
	shown, gap [10]mean
}

// sample takes any direction in some of a game's positions, and half of them near its end.
func (c *tenths) sample(game *play.Game, model *chance.Model, random *rand.Rand) {
	const positions, ending, trials = 12, 60, 8
	judge, moves := newStandardJudge(), len(game.Record().Moves)
	for i := range positions {
		at := random.IntN(moves)
		if i%2 == 0 {
			at = moves - 1 - at%ending
		}
		board, dir := game.At(at).Board(), grid.Direction(random.IntN(4))
		choices := judge.Weigh(board)
		if !choices.Legal[dir] || choices.Exact[dir] {
			continue
		}
		goal := chance.GoalOf(new(wideboard.Of(&board)), int(board.Rows))
		rate := rateOf(
			afterMove(board, dir),
			goal,
			trials,
			func(b wideboard.Board, g chance.Goal) (wideboard.Board, bool) {
				return model.Step(b, g, random)
			},
		)
		shown := float64(choices.Chances[dir])
		tenth := min(9, int(shown/10))
		c.shown[tenth].add(shown)
		c.gap[tenth].add(shown - rate)
	}
}

func (c *tenths) check(t *testing.T) {
	// Fewer positions than this leave a standard error as large as what is asked.
	const enough = 30
	for tenth, gap := range c.gap {
		t.Logf("%3.0f positions shown at %4.1f: too high by %v", gap.count, c.shown[tenth].value(), gap)
		assert.False(t, gap.count >= enough && math.Abs(gap.value()) > 5, "the tenth from %d0", tenth)
	}
}

func TestReachOfChances(t *testing.T) {
	forEachSize(t, func(t *testing.T, size, games int) {
		var c tenths
		model, random := chance.NewModel(size), rand.New(rand.NewPCG(9, 9))
		for _, l := range levels[size] {
			for _, style := range styles {
				player := newSubject(style.style, l.skill, size)
				for seed := range games * (size - 3) * (size - 3) {
					c.sample(player.playGame(t, firstSeed+seed), model, random)
				}
			}
		}
		c.check(t)
	})
}

// No scripted player gets far, so the solver's games stand in for those of champions.
func TestReachOfLateChances(t *testing.T) {
	if *reach == 0 {
		t.Skip("make reach runs this")
	}
	t.Parallel()
	var c tenths
	model, random := chance.NewModel(twenty48.MinSize), rand.New(rand.NewPCG(9, 9))
	for seed := range 10 * *reach {
		game := playWith(
			t,
			playtest.Dealt(t, 4, uint64(firstSeed+seed)),
			grid.MaxMoves,
			solver.New(solver.Fast).Move,
		)
		c.sample(game, model, random)
	}
	c.check(t)
}
