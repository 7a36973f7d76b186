package twin

import (
	"math"
	"math/rand/v2"

	"tilewise/internal/base/pause"
	"tilewise/logic/habit"
)

// A twin keeps some habits, forgets them all now and then, and otherwise goes by its taste. Fitting finds the
// most likely of each in turn.

// lapses are the rates of forgetting that are tried. A habit that is forgotten more often is not held.
var lapses = [...]float32{0.003, 0.01, 0.02, 0.035, 0.05, 0.07, 0.1, 0.14, 0.2, 0.3}

const (
	// A habit counts as held if it makes the player's moves so much likelier, as a natural logarithm.
	leastEvidence = 8
	fitRounds     = 3
)

func (t *Twin) fit(choices []choice) {
	if len(choices) == 0 {
		t.missed = 1
		return
	}
	t.fitTaste(choices)
	for range fitRounds {
		if !t.fitHabits(choices) {
			break
		}
		t.fitTaste(choices)
	}
	for i := range choices {
		t.missed += float64(t.surprises(&choices[i])[choices[i].played]) / float64(len(choices))
	}
}

// fitHabits takes up or drops one habit at a time, for as long as that explains the choices better. It reports
// whether anything changed.
func (t *Twin) fitHabits(choices []choice) (hasChanged bool) {
	free := make([][4]float32, len(choices))
	for i := range choices {
		free[i] = shares(new(choices[i].likings(&t.taste)), choices[i].legal)
	}
	var best float64
	best, t.lapse = evidenceFor(t.Held, choices, free)
	for {
		held := t.Held
		for h := range habit.All.Each {
			tried := held ^ habit.SetOf(h)
			if evidence, lapse := evidenceFor(tried, choices, free); evidence > best {
				best, t.Held, t.lapse = evidence, tried, lapse
			}
		}
		if t.Held == held {
			return hasChanged
		}
		hasChanged = true
	}
}

// evidenceFor returns how much likelier some habits make the choices, at the lapse that fits them best.
// free has how often taste alone would choose each move.
func evidenceFor(habits habit.Set, choices []choice, free [][4]float32) (evidence float64, lapse float32) {
	// least keeps a taste that is sure of itself from making one kept habit look like a miracle.
	const least = 1e-3
	pause.Offer()
	var sums [len(lapses)]float64
	for i := range choices {
		c := &choices[i]
		kept := c.keeps(habits)
		if kept == c.legal {
			continue
		}
		var keptShare float32
		for dir := range kept.Each {
			keptShare += free[i][dir]
		}
		gain := oneIf(kept.Has(c.played)) / max(least, keptShare)
		for n, lapse := range lapses {
			sums[n] += math.Log(float64(lapse + (1-lapse)*gain))
		}
	}
	best := 0
	for n := range sums {
		if sums[n] > sums[best] {
			best = n
		}
	}
	return sums[best] - leastEvidence*float64(habits.Count()), lapses[best]
}

// fitTaste climbs the likelihood by AdaGrad, in shuffled passes over the choices. The steps shrink to nothing,
// so that the last few choices do not sway the result.
func (t *Twin) fitTaste(choices []choice) {
	const steps, mostPasses, firstRate = 40_000, 40, 1
	// A weight is pulled toward nothing as if its prior had a variance of 1/shrinking.
	const shrinking = 0.3
	random := rand.New(rand.NewPCG(1, 1))
	passes := min(mostPasses, steps/len(choices)+1)
	var squares taste
	for pass := range passes {
		left := 1 - float32(pass)/float32(passes)
		step := climber{rate: firstRate * left * left, pull: shrinking / float32(len(choices))}
		for _, i := range random.Perm(len(choices)) {
			pause.Offer()
			step.climbAll(&t.taste, &squares, &choices[i], t.surprises(&choices[i]))
		}
	}
}

type climber struct{ rate, pull float32 }

func (s climber) climbAll(weights, squares *taste, c *choice, surprises [4]float32) {
	var slopes features
	for dir := range c.legal.Each {
		s.climb(&weights.keys[dir], &squares.keys[dir], surprises[dir])
		s.climb(&weights.rhythm[c.last][dir], &squares.rhythm[c.last][dir], surprises[dir])
		for i, seen := range &c.seen[dir] {
			slopes[i] += surprises[dir] * seen
		}
	}
	for i, slope := range slopes {
		s.climb(&weights.weights[i], &squares.weights[i], slope)
	}
}

func (s climber) climb(weight, squares *float32, slope float32) {
	slope -= s.pull * *weight
	*squares += slope * slope
	*weight += s.rate * slope / float32(math.Sqrt(float64(1+*squares)))
}

// surprises returns how much more often each direction was played than the twin would play it.
func (t *Twin) surprises(c *choice) (surprises [4]float32) {
	likings, kept := c.likings(&t.taste), c.keeps(t.Held)
	expected := shares(&likings, c.legal)
	if kept != c.legal && kept.Has(c.played) {
		heeding := shares(&likings, kept)
		asHeeded, asForgotten := (1-t.lapse)*heeding[c.played], t.lapse*expected[c.played]
		wasHeeded := asHeeded / max(asHeeded+asForgotten, math.SmallestNonzeroFloat32)
		for dir := range expected {
			expected[dir] += wasHeeded * (heeding[dir] - expected[dir])
		}
	}
	for dir := range expected {
		surprises[dir] = -expected[dir]
	}
	surprises[c.played]++
	return surprises
}
