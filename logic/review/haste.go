package review

import (
	"math"
	"slices"
	"time"

	"tilewise/logic/play"
)

// Haste says that a game's worst moves came much faster than the rest.
type Haste struct {
	// Least is Blunder, or Mistake if it takes those too to tell.
	Least Grade
	// Faults and Others are the median times.
	Faults, Others time.Duration
}

// findHaste returns nil if there is none.
func (r *Report) findHaste(times play.Times) *Haste {
	for _, least := range []Grade{Blunder, Mistake} {
		var faults, others []play.Time
		for i, took := range times {
			switch m := &r.Moves[i]; {
			case took == play.Untimed, m.IsForced():
			case m.Grade() >= least:
				faults = append(faults, took)
			default:
				others = append(others, took)
			}
		}
		slices.Sort(faults)
		slices.Sort(others)
		if areMuchFaster(faults, others) {
			return &Haste{least, median(faults), median(others)}
		}
	}
	return nil
}

// areMuchFaster asks for half the time, and for a rank among the others that chance gives to one game in a hundred.
func areMuchFaster(faults, others []play.Time) bool {
	const leastFaults, leastOthers, leastErrors = 2, 20, 2.2
	if len(faults) < leastFaults || len(others) < leastOthers || 2*median(faults) > median(others) {
		return false
	}
	var ranks float64
	for _, took := range faults {
		faster, _ := slices.BinarySearch(others, took)
		noSlower, _ := slices.BinarySearch(others, took+1)
		ranks += float64(faster+noSlower) / float64(2*len(others))
	}
	count := float64(len(faults))
	standardError := math.Sqrt(1 / (12 * count)) // That of a mean of shares which fall at random.
	return median(others) > 0 && 0.5-ranks/count >= leastErrors*standardError
}

// median takes sorted times.
func median(times []play.Time) time.Duration {
	return (times[(len(times)-1)/2].Duration() + times[len(times)/2].Duration()) / 2
}
