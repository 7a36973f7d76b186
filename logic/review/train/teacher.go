package main

import (
	"math/rand/v2"
	"slices"

	"tilewise/logic/internal/chance"
	"tilewise/logic/internal/wideboard"
	"tilewise/logic/solver"
	"tilewise/logic/twenty48"
)

const (
	// otherOddsShare of the games have any odds of a 4.
	otherOddsShare = 0.08

	// Some of a game's starts are the worst of so many candidates.
	disputesPerGame, candidates = 6, 10
	leastDispute                = 0.04
)

// teacher has the model player take over other players' games, and values the boards on its way.
type teacher struct {
	course   *course
	network  chance.Network
	random   *rand.Rand
	model    *chance.Model
	others   *others
	champion champion
	pass     chance.Pass
}

func newTeacher(c *course, network chance.Network, random *rand.Rand) *teacher {
	return &teacher{
		course:   c,
		network:  network,
		random:   random,
		model:    chance.NewModel(c.size),
		others:   newOthers(c.size, random),
		champion: champion{solver: solver.New(solver.Fast)},
	}
}

// playEpisodes appends the samples of a few episodes from one game.
func (t *teacher) playEpisodes(samples []sample) []sample {
	t.model.Odds = twenty48.StandardOdds
	if t.random.Float64() < otherOddsShare {
		t.model.Odds = twenty48.OddsOf(float64(t.random.IntN(11)) / 10)
	}
	game := t.nextGame()
	for range min(t.course.starts, len(game)) {
		b := t.others.pick(game).Before
		after := t.others.anyMove(b)
		if t.course.size == 4 || t.isTelling(t.value(&after, chance.GoalOf(&b, t.course.size))) {
			samples = t.playEpisode(samples, b, after)
		}
	}
	for range min(disputesPerGame, len(game)/candidates) {
		if worst, better, lost := t.findWorst(game); lost > leastDispute {
			samples = t.playEpisode(samples, worst.Before, worst.After)
			samples = t.playEpisode(samples, worst.Before, better)
		}
	}
	return samples
}

func (t *teacher) nextGame() []turn {
	if t.course.championShare == 0 || t.random.Float64() >= t.course.championShare {
		return t.others.play(t.nextStart(), t.model.Odds)
	}
	game := t.champion.play(t.random)
	if t.random.IntN(2) == 0 {
		return game
	}
	return t.others.play(t.others.pick(game).Before, t.model.Odds)
}

// nextStart mostly goes back into the last game on a larger board, where trouble takes several to build up.
func (t *teacher) nextStart() wideboard.Board {
	const gamesInARow = 6
	last := t.others.game
	if t.course.size > 4 && len(last) > 0 && t.random.IntN(gamesInARow) > 0 {
		return t.others.pick(last).Before
	}
	tile := t.course.tiles[t.random.IntN(len(t.course.tiles))]
	return layOut(t.course.size, tile, t.random)
}

// isTelling passes over most of the boards that are all but sure. On a larger board those are nearly all.
func (t *teacher) isTelling(value float32) bool { return t.random.Float32() < 0.1+10*(1-value) }

// findWorst returns the one of a few turns that the network blames most, with the board that it prefers.
// Those are the claims that the coach will make, and playing both out weeds out the false ones.
func (t *teacher) findWorst(game []turn) (worst turn, better wideboard.Board, lost float32) {
	for range candidates {
		candidate := t.others.pick(game)
		goal := chance.GoalOf(&candidate.Before, t.course.size)
		if goal.Subject() != t.course.subject {
			continue
		}
		played := t.value(&candidate.After, goal)
		for _, after := range t.others.rules.After(candidate.Before) {
			if after == candidate.Before || after == candidate.After {
				continue
			}
			if gain := t.value(&after, goal) - played; gain > lost {
				worst, better, lost = candidate, after, gain
			}
		}
	}
	return worst, better, lost
}

func (t *teacher) value(after *wideboard.Board, goal chance.Goal) float32 {
	if goal.IsReached(after) {
		return 1
	}
	return t.network.Estimate(&t.pass, after, goal, t.model.Odds)
}

func (t *teacher) playEpisode(samples []sample, before, after wideboard.Board) []sample {
	goal := chance.GoalOf(&before, t.course.size)
	if goal.Subject() != t.course.subject {
		return samples
	}
	if goal.Moves > 0 && t.random.IntN(2) == 0 {
		goal.Moves = 1 + t.random.IntN(goal.Moves)
	}
	length, lambda, stride := t.course.shortEpisode, t.course.shortLambda, 1
	if long := t.course.longEpisode; t.random.IntN(long) < t.course.longMoves {
		// Small errors add up on the way to a far goal, so a long episode hardly leans on the network.
		stride = max(1, t.course.longStride)
		length, lambda = long, 1-float32(stride)/float32(long)
	}
	first, live := len(samples), true
	for moves := 0; live && !goal.IsReached(&after) && moves < length; moves++ {
		if moves%stride == 0 {
			samples = append(samples, sample{After: after, Goal: goal, Odds: t.model.Odds})
		}
		after, live = t.model.Step(after, goal, t.random)
		goal = goal.Later()
	}

	var future float32
	if live {
		future = t.value(&after, goal)
	}
	for i := len(samples) - 1; i >= first; i-- {
		s := &samples[i]
		s.Target = future
		value := t.value(&s.After, s.Goal)
		future = lambda*future + (1-lambda)*value
		if t.course.size > 4 && !t.isTelling(value) {
			samples = slices.Delete(samples, i, i+1)
		}
	}
	return samples
}
