package review

import (
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/logic/habit"
	"tilewise/logic/internal/wideboard"
	"tilewise/logic/play"
	"tilewise/logic/twin"
)

// These measure whether the coach makes scripted players better, and whether what it tells them is so.

const shownGames = 3

func (l *learner) twin(t *testing.T) *twin.Twin {
	t.Helper()
	player, err := twin.Learn(t.Context(), l.playGames(t, shownGames))
	require.NoError(t, err)
	return player
}

// takeAdvice has the learner show new games, and take up the habit that it is then given.
func (l *learner) takeAdvice(t *testing.T) (advised string) {
	t.Helper()
	prospects, err := l.twin(t).Prospects(t.Context())
	require.NoError(t, err)
	focus, helps := twin.Focus(prospects, 0)
	if !helps {
		return "none"
	}
	l.habits |= habit.SetOf(focus.Habit)
	return focus.Habit.String()
}

func TestReachOfHabits(t *testing.T) {
	skipUnlessAsked(t)
	const games = 200
	var first, third mean
	for _, c := range beginners {
		alone := newLearner(c, 4, firstSeed).meanScore(5 * games)
		for seed := range max(1, *reach/4) {
			l := newLearner(c, 4, uint64(firstSeed+seed))
			advice := []string{l.takeAdvice(t)}
			afterOne := l.meanScore(games) / alone
			advice = append(advice, l.takeAdvice(t), l.takeAdvice(t))
			afterThree := l.meanScore(games) / alone
			t.Logf("%s, %.0f alone: %v gain %.1f× and %.1f×", c.name, alone, advice, afterOne, afterThree)
			assert.Greater(t, afterOne, 1.0, c.name)
			first.add(math.Log(afterOne))
			third.add(math.Log(afterThree))
		}
	}
	t.Logf("first habit %.2f×, three habits %.2f×", math.Exp(first.mean()), math.Exp(third.mean()))
	assert.GreaterOrEqual(t, math.Exp(first.mean()), 2.5)
	assert.GreaterOrEqual(t, math.Exp(third.mean()), 4.5)
}

func TestReachOfHabitsOnLargerBoards(t *testing.T) {
	skipUnlessAsked(t)
	for size := 5; size <= 6; size++ {
		for h := range habit.Proven(size).Each {
			var gains mean
			for _, c := range beginners {
				l := newLearner(c, size, firstSeed)
				alone := l.meanScore(*reach)
				l.habits = habit.SetOf(h)
				gain := l.meanScore(*reach) / alone
				t.Logf("%dx%[1]d, %s: %s gains %.1f×", size, c.name, h, gain)
				gains.add(math.Log2(gain))
			}
			gains.check(t, fmt.Sprintf("doublings of the score by %s on %dx%[2]d", h, size), 0.3, math.Inf(1))
		}
	}
}

func TestReachOfForecasts(t *testing.T) {
	skipUnlessAsked(t)
	var near mean
	for _, c := range append(stronger, beginners...) {
		l := newLearner(c, 4, firstSeed)
		truth := l.meanScore(10 * *reach)
		var ratios mean
		for range max(1, *reach/2) {
			ratio := l.twin(t).Score / truth
			ratios.add(ratio)
			near.addIf(math.Abs(ratio-1) <= 1.0/3)
		}
		ratios.check(t, fmt.Sprintf("%s, %.0f: forecast over truth", c.name, truth), 2.0/3, 4.0/3)
	}
	near.check(t, "single forecasts within a third", 80, 100)
}

// rateFrom returns how many games in a hundred make a tile, from a position of a game.
func (l *learner) rateFrom(game *play.Game, at int, tile int64) float64 {
	const games = 20
	var made mean
	for range games {
		l.last = game.Record().Moves[max(0, at-1)].Dir
		_, isMade := l.playOn(wideboard.Of(new(game.At(at).Board())), func(b *wideboard.Board) bool {
			return int64(1)<<b.Top() >= tile
		})
		made.addIf(isMade)
	}
	return made.mean()
}

func TestReachOfOwnChances(t *testing.T) {
	skipUnlessAsked(t)
	const positions = 12
	var gaps [5]mean
	for _, c := range append(stronger, beginners...) {
		l := newLearner(c, 4, firstSeed)
		for range max(1, *reach/4) {
			games := l.playGames(t, shownGames)
			player, err := twin.Learn(t.Context(), games)
			require.NoError(t, err)
			chances, err := player.Chances(t.Context(), games[0])
			require.NoError(t, err)
			for range positions {
				at := l.random.IntN(len(chances) - 1)
				shown := float64(chances[at].Points)
				gaps[min(4, int(shown/20))].add(shown - l.rateFrom(games[0], at, chances[at].Tile))
			}
		}
	}
	for fifth := range gaps {
		gaps[fifth].check(t, fmt.Sprintf("own chance from %d%%, too high by", 20*fifth), -10, 10)
	}
}

// isFatal reports whether a slip makes its own player much likelier to die soon. The coach has no say in this.
func (l *learner) isFatal(game *play.Game, slip int) bool {
	const games, soon, leastCost = 100, 150, 20
	var without, with mean
	for range games {
		_, isAlive := l.playOn(wideboard.Of(new(game.At(slip).Board())), l.forMoves(soon))
		without.addIf(isAlive)
		slipped := afterMove(game.At(slip).Board(), game.Record().Moves[slip].Dir)
		l.spawn(&slipped)
		_, isAlive = l.playOn(slipped, l.forMoves(soon))
		with.addIf(isAlive)
	}
	return without.mean()-with.mean() >= leastCost
}

func ownReviewOf(t *testing.T, game *play.Game) *Report {
	t.Helper()
	player, err := twin.Learn(t.Context(), []*play.Game{game})
	require.NoError(t, err)
	report, err := reviewOf(t, game).For(t.Context(), game, player)
	require.NoError(t, err)
	return report
}

func TestReachOfCauses(t *testing.T) {
	skipUnlessAsked(t)
	var named, namedByJudge mean
	for _, c := range stronger {
		l := newLearner(c, 4, firstSeed)
		for found := 0; found < *reach; {
			game, slip := l.loseCorner(t)
			if !l.isFatal(game, slip) {
				continue
			}
			found++
			turn, _ := ownReviewOf(t, game).TurningPoint()
			named.addIf(turn.Move == slip)
			turn, _ = reviewOf(t, game).TurningPoint()
			namedByJudge.addIf(turn.Move == slip)
		}
	}
	t.Logf("by the judge alone: %s", &namedByJudge)
	named.check(t, "fatal lost corners that are the turning point", 75, 100)
}

func TestReachOfBlameForTheLastMoves(t *testing.T) {
	skipUnlessAsked(t)
	var blamed mean
	for _, c := range beginners {
		var share mean
		for _, game := range newLearner(c, 4, firstSeed).playGames(t, *reach) {
			turn, turned := ownReviewOf(t, game).TurningPoint()
			isLate := turned && turn.Move >= len(game.Record().Moves)-4
			blamed.addIf(isLate)
			share.addIf(isLate)
		}
		t.Logf("%s: %s", c.name, &share)
	}
	blamed.check(t, "games that turn in their last four moves", 0, 50)
}

func TestReachOfWarnings(t *testing.T) {
	skipUnlessAsked(t)
	for _, goal := range []struct {
		character
		leastGain, mostStops float64
	}{{twoKeys, 4.3, 5}, {looseCorner, 2, 3}} {
		alone := newLearner(goal.character, 4, firstSeed).meanScore(100 * *reach)
		measure := func(name string, watched, taken habit.Set) (gain, stops float64) {
			l := newLearner(goal.character, 4, firstSeed)
			l.habits = taken
			l.heed(Watch{Habits: watched})
			gain = l.meanScore(20**reach) / alone
			stops = 100 * float64(l.stops) / float64(l.moves)
			t.Logf(
				"%s, %.0f alone, %s: %.2f× with %.2f stops in 100 moves",
				goal.name,
				alone,
				name,
				gain,
				stops,
			)
			return gain, stops
		}
		l := newLearner(goal.character, 4, firstSeed)
		l.takeAdvice(t)
		measure("ignoring its habit", l.habits, 0)
		for name, habits := range map[string]habit.Set{"with no habit": 0, "working on its habit": l.habits} {
			gain, stops := measure(name, habits, habits)
			assert.GreaterOrEqual(t, gain, goal.leastGain, name)
			assert.LessOrEqual(t, stops, goal.mostStops, name)
		}
	}
}
