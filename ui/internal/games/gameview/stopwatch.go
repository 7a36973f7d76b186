package gameview

import "time"

// idleAfter is how long a stopwatch runs on with no sign of the player.
const idleAfter = 30 * time.Second

// stopwatch times one move. Its zero value stands at 0.
type stopwatch struct {
	banked time.Duration
	// since is when the player last gave a sign, or zero while it is stopped.
	since time.Time
}

func (w *stopwatch) read(now time.Time) time.Duration {
	if w.since.IsZero() {
		return w.banked
	}
	return w.banked + min(idleAfter, max(0, now.Sub(w.since)))
}

func (w *stopwatch) isRunning(now time.Time) bool {
	return !w.since.IsZero() && now.Sub(w.since) < idleAfter
}

func (w *stopwatch) run(now time.Time)  { w.banked, w.since = w.read(now), now }
func (w *stopwatch) stop(now time.Time) { w.banked, w.since = w.read(now), time.Time{} }
