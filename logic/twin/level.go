package twin

import (
	"context"
	"math"
	"slices"

	"tilewise/logic/habit"
	"tilewise/logic/internal/wideboard"
	"tilewise/logic/play"
)

// A twin that is fitted move by move dies sooner than a strong player does, who sees things that it has no
// feature for. And a few scores alone say little, as they scatter by half. So the forecast weighs the two, and
// the twin is then made sharper or duller until it scores that.

const (
	// A twin plays probeMoves to try a sharpness, and with the last one usualMoves more, to show how it usually does.
	probeMoves, usualMoves = 40_000, 80_000
	// nearEnough is the share by which it may miss the forecast.
	nearEnough = 0.06
)

func (t *Twin) findLevel(ctx context.Context, games []*play.Game) {
	const probes, firstStep, leastEdge, mostEdge = 4, 0.4, -1.5, 3
	fitted := t.taste
	t.usual = t.playSample(ctx, 0, probeMoves, 0)
	score := t.estimateOf(t.usual).mean
	t.Score = t.forecast(score, games)
	// It steps toward the forecast, and halves the step once it has passed that.
	edge, step, hasPassed := 0.0, float64(firstStep), false
	for probe := 0; probe < probes && math.Abs(score/t.Score-1) > nearEnough; probe++ {
		wasLow := score < t.Score
		edge = min(mostEdge, max(leastEdge, edge+math.Copysign(step, t.Score-score)))
		t.taste = fitted.sharpened(edge)
		t.usual = t.playSample(ctx, 0, probeMoves, 0)
		score = t.estimateOf(t.usual).mean
		if hasPassed = hasPassed || wasLow != (score < t.Score); hasPassed {
			step /= 2
		} else {
			step *= 1.5
		}
	}
	t.usual = append(t.usual, t.playSample(ctx, 0, usualMoves, 1)...)
}

// sharpened returns a taste that is surer of itself and judges better, or the reverse for an edge below 0.
func (t *taste) sharpened(edge float64) taste {
	const judgementInEdge = 0.8
	sharper, factor := *t, float32(math.Exp(edge/2))
	for i := range sharper.weights {
		sharper.weights[i] *= factor
	}
	for dir := range sharper.keys {
		sharper.keys[dir] *= factor
		for last := range sharper.rhythm {
			sharper.rhythm[last][dir] *= factor
		}
	}
	sharper.weights[judgement] += float32(judgementInEdge * edge)
	return sharper
}

// forecast returns the mean score that is to be expected, given the twin's and the player's own games. It
// works in logarithms.
func (t *Twin) forecast(twins float64, games []*play.Game) float64 {
	const span, step = 5, 0.02
	centre, spread := t.prior(twins)
	var scores []float64
	var areOver []bool
	for _, game := range games {
		end := game.At(len(game.Record().Moves))
		score := scoreOf(wideboard.Of(new(end.Board())), t.odds)
		scores = append(scores, math.Log(max(1, score)))
		areOver = append(areOver, end.Over())
	}
	var levels, fits []float64
	for level := centre - span; level < centre+span; level += step {
		// The prior has long tails, so that games far from the twin's are believed.
		off := (level - centre) / spread
		fit := -2.5 * math.Log(1+off*off/4)
		for i, score := range scores {
			fit += math.Log(likelihood(score, areOver[i], level))
		}
		levels, fits = append(levels, level), append(fits, fit)
	}
	var sum, total float64
	best := slices.Max(fits)
	for i, level := range levels {
		weight := math.Exp(fits[i] - best)
		sum, total = sum+weight*level, total+weight
	}
	return math.Exp(sum / total)
}

// prior returns where a player's level lies if their twin scores so much, and how far it may be from there.
// Its figures are from scripted players.
func (t *Twin) prior(twins float64) (centre, spread float64) {
	const modest, strong, mostShortfall = 3000.0, 9000, 0.3
	const leastSpread, spreadOfGuesses, spreadOfShortfall = 0.07, 0.25, 0.5
	shortfall := mostShortfall * min(1, max(0, math.Log(twins/modest)/math.Log(strong/modest)))
	// A habit that decides most moves, or that looks ahead, leaves the twin less to miss.
	switch {
	case t.Held.Has(habit.Chain), t.Held.Has(habit.Merge):
		shortfall = 0
	case t.Held.Has(habit.Room):
		shortfall /= 3
	}
	spread = leastSpread + spreadOfGuesses*t.missed + spreadOfShortfall*shortfall
	return math.Log(twins) + shortfall, spread
}

// likelihood is that of a game's score for a player of a level. An unfinished game would have scored more.
func likelihood(score float64, isOver bool, level float64) float64 {
	// Any one game may have been thrown away. A great one is no accident.
	const scatter, thrownAway, accident = 0.5, 1e-4, 1e-12
	switch off := (score - level + scatter*scatter/2) / scatter; {
	case !isOver:
		return accident + math.Erfc(off/math.Sqrt2)
	case off < 0:
		return thrownAway + math.Exp(-off*off/2)
	default:
		return accident + math.Exp(-off*off/2)
	}
}
