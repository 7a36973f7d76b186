package twin

import (
	"cmp"
	"context"
	"math"
	"slices"

	"tilewise/logic/habit"
)

// Prospect is what one habit would do for a player.
type Prospect struct {
	Habit habit.Habit
	// Tally is of the games that the twin learned from.
	Tally
	// Score is the forecast with the habit, lapses included, and Gain how many times that is the one without.
	Score, Gain float64
	// Helps is true if the gain is both worth the trouble, and too large to be luck.
	Helps bool
}

const (
	// Each habit is tried for heatMoves, and the best few for finalMoves more.
	heatMoves, finalMoves, finalists = 40_000, 100_000, 3
	// leastGain is the least that is worth a player's trouble, and gainErrors by how many standard errors a
	// gain must be proven.
	leastGain, gainErrors = 0.1, 2
)

// Prospects has the twin play with each habit, and returns them with the most useful first. It fails only if
// ctx ends.
func (t *Twin) Prospects(ctx context.Context) ([]Prospect, error) {
	var samples [habit.Count]sample
	prospects := make([]Prospect, 0, habit.Count)
	for h := range habit.All.Each {
		if isAlreadyKept := t.Held.Has(h) && t.lapse <= Lapse; !isAlreadyKept {
			samples[h] = t.playSample(ctx, habit.SetOf(h), heatMoves, 2)
		}
		prospects = append(prospects, t.prospect(h, samples[h]))
	}
	slices.SortStableFunc(prospects, byUse)
	for i := range prospects[:finalists] {
		if h := prospects[i].Habit; samples[h] != nil {
			more := t.playSample(ctx, habit.SetOf(h), finalMoves, 3)
			prospects[i] = t.prospect(h, append(samples[h], more...))
		}
	}
	slices.SortStableFunc(prospects, byUse)
	return prospects, ctx.Err()
}

func byUse(a, b Prospect) int {
	return cmp.Or(cmp.Compare(oneIf(b.Helps), oneIf(a.Helps)), cmp.Compare(b.Score, a.Score))
}

func (t *Twin) prospect(h habit.Habit, ends sample) Prospect {
	p := Prospect{Habit: h, Tally: t.kept[h], Score: t.Score, Gain: 1}
	if ends == nil || t.IsOutclassed() {
		return p
	}
	with, without := t.estimateOf(ends), t.estimateOf(t.usual)
	p.Gain = with.mean / without.mean
	p.Score *= p.Gain
	isProven := math.Log(p.Gain) >= gainErrors*math.Hypot(with.doubt, without.doubt)
	p.Helps = isProven && p.Gain >= 1+leastGain && p.Share() < 1-Lapse
	return p
}

// IsLearned reports whether a habit is nearly always kept, and there is little to gain from the rest.
func (p Prospect) IsLearned() bool {
	const leastShare = 0.88
	return p.Tells() && p.Share() >= leastShare && !p.Helps
}

// IsOutclassed reports whether the player is so much stronger than any twin that its games say nothing of theirs.
func (t *Twin) IsOutclassed() bool {
	const farAhead = 1.6
	return t.Score > farAhead*t.estimateOf(t.usual).mean
}

// Focus returns the habit to work on, if any helps. One that the player has been working on stays, until it
// is learned or plainly outdone.
func Focus(prospects []Prospect, current habit.Set) (Prospect, bool) {
	const plainly = 1.3
	best := prospects[0]
	for _, p := range prospects {
		isOutdone := best.Helps && best.Score > plainly*p.Score
		if current.Has(p.Habit) && p.Gain > 1 && !p.IsLearned() && !isOutdone {
			return p, true
		}
	}
	return best, best.Helps
}
