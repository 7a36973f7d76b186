package verdict

import (
	"math"
	"slices"

	"tilewise/logic/habit"
	"tilewise/logic/twin"
)

// Praise is for a habit that is kept more often than it was.
type Praise struct {
	Habit       habit.Habit
	Before, Now twin.Tally
	// IsLearned is true of a focus that is done with.
	IsLearned bool
}

func (p Praise) rise() float64 { return p.Now.Share() - p.Before.Share() }

// isReal reports whether the rise is large enough to feel, and too large to be luck among so many habits.
func (p Praise) isReal() bool {
	const leastRise, errors = 0.12, 3
	both := twin.Tally{Kept: p.Before.Kept + p.Now.Kept, Asked: p.Before.Asked + p.Now.Asked}.Share()
	doubt := math.Sqrt(both * (1 - both) * (1/float64(p.Before.Asked) + 1/float64(p.Now.Asked)))
	return p.Before.Tells() && p.Now.Tells() && p.rise() >= max(leastRise, errors*doubt)
}

// findPraise compares the last game with those before it. What the player was working on comes first.
func (v *Verdict) findPraise(worked habit.Set) (best *Praise) {
	earlier := slices.Concat(v.Games.Latest[1:], v.Games.Earlier)
	if len(earlier) == 0 {
		return nil
	}
	before, now := v.Twin.KeepingIn(earlier...), v.Twin.KeepingIn(v.Games.Latest[0])
	for _, p := range v.Prospects {
		praise := Praise{Habit: p.Habit, Before: before[p.Habit], Now: now[p.Habit]}
		switch {
		case worked.Has(p.Habit) && p.IsLearned():
			return &Praise{p.Habit, v.Twin.KeepingIn(earlier[len(earlier)-1])[p.Habit], p.Tally, true}
		case !praise.isReal():
		case worked.Has(p.Habit):
			return &praise
		case best == nil || praise.rise() > best.rise():
			best = &praise
		}
	}
	return best
}
