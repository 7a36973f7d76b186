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

	// doubt is the standard error of its own games' mean, as a share of that.
	doubt float64
}

func (p Prospect) mayEqual(leader Prospect) bool {
	return math.Log(leader.Gain/p.Gain) <= gainErrors*math.Hypot(leader.doubt, p.doubt)
}

const (
	// Each habit is tried for heatMoves. Then, in each of some rounds, so are the few that may yet prove the best.
	heatMoves, rounds, finalists = 24_000, 4, 3
	// leastGain is the least that is worth a player's trouble, and gainErrors by how many standard errors a
	// gain must be proven.
	leastGain, gainErrors = 0.1, 1.5
)

// Prospects has the twin play with each habit, and returns them with the most useful first. It fails only if
// ctx ends.
func (t *Twin) Prospects(ctx context.Context) ([]Prospect, error) {
	var samples [habit.Count]sample
	prospects := make([]Prospect, 0, habit.Count)
	for h := range habit.All.Each {
		if !t.alreadyKeeps(h) && !t.IsOutclassed() {
			samples[h] = t.playSample(ctx, habit.SetOf(h), heatMoves, 2)
		}
		prospects = append(prospects, t.prospect(h, samples[h]))
	}
	slices.SortStableFunc(prospects, byUse)
	for round := range uint64(rounds) {
		leader := prospects[0]
		for i, p := range prospects[:finalists] {
			if h := p.Habit; samples[h] != nil && p.mayEqual(leader) {
				samples[h] = append(samples[h], t.playSample(ctx, habit.SetOf(h), heatMoves, 3+round)...)
				prospects[i] = t.prospect(h, samples[h])
			}
		}
		slices.SortStableFunc(prospects, byUse)
	}
	return prospects, ctx.Err()
}

// alreadyKeeps reports whether the player breaks a habit no more often than a learner forgets one.
func (t *Twin) alreadyKeeps(h habit.Habit) bool {
	return t.Held.Has(h) && t.lapse <= newLapse || t.kept[h].Tells() && t.kept[h].Share() >= 1-newLapse
}

func byUse(a, b Prospect) int { return cmp.Compare(b.Score, a.Score) }

func (t *Twin) prospect(h habit.Habit, ends sample) Prospect {
	p := Prospect{Habit: h, Tally: t.kept[h], Score: t.Score, Gain: 1}
	if ends == nil {
		return p
	}
	with, without := t.estimateOf(ends), t.estimateOf(t.usual)
	p.Gain, p.doubt = with.mean/without.mean, with.doubt
	p.Score *= p.Gain
	isProven := math.Log(p.Gain) >= gainErrors*math.Hypot(with.doubt, without.doubt)
	p.Helps = isProven && p.Gain >= 1+leastGain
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
	best := prospects[max(0, slices.IndexFunc(prospects, func(p Prospect) bool { return p.Helps }))]
	for _, p := range prospects {
		isOutdone := best.Helps && best.Score > plainly*p.Score
		if current.Has(p.Habit) && p.Gain > 1 && !p.IsLearned() && !isOutdone {
			return p, true
		}
	}
	return best, best.Helps
}
