package sound

import (
	"cmp"
	"slices"
	"time"
)

const (
	// spacing is the least time between two sounds of one effect. Closer ones would be heard as a buzz.
	spacing = 70 * time.Millisecond
	// tooLate is the delay, as behind a device that is slow to open, past which a sound would only confuse.
	tooLate = 250 * time.Millisecond
)

// entry is a cue with the time at which it goes to the device.
type entry struct {
	Cue
	due time.Time
}

// schedule holds the cues that the mixer has yet to take, the earliest first.
type schedule struct {
	waiting []entry
	// lastTaken is when each effect last began.
	lastTaken [effectCount]time.Time
	// lastDue is that of the latest cue, be it waiting or taken.
	lastDue time.Time
}

// replace puts new cues in place of those that wait. It keeps those that are already due: they count as
// begun, though the device may not have fetched them yet.
func (s *schedule) replace(now time.Time, cues []Cue) {
	s.waiting = slices.DeleteFunc(s.waiting, func(e entry) bool { return e.due.After(now) || e.isStale(now) })
	if s.lastDue.After(now) {
		s.lastDue = now
	}
	if len(cues) == 0 {
		return
	}
	for _, cue := range cues {
		s.waiting = append(s.waiting, entry{cue, now.Add(max(0, cue.After-latency))})
	}
	// Of the cues of one effect that come together only the first is heard, so the highest goes first.
	slices.SortStableFunc(s.waiting, func(a, b entry) int {
		return cmp.Or(a.due.Compare(b.due), cmp.Compare(b.Step, a.Step))
	})
	s.lastDue = s.waiting[len(s.waiting)-1].due
}

// take returns the cues that are to begin now.
func (s *schedule) take(now time.Time) (cues []Cue) {
	for len(s.waiting) > 0 && !s.waiting[0].due.After(now) {
		next := s.waiting[0]
		s.waiting = s.waiting[1:]
		if !next.isStale(now) && next.due.Sub(s.lastTaken[next.Effect]) >= spacing {
			s.lastTaken[next.Effect] = next.due
			cues = append(cues, next.Cue)
		}
	}
	return cues
}

func (e entry) isStale(now time.Time) bool { return now.Sub(e.due) > tooLate }
