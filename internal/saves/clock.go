package saves

import (
	"context"
	"time"
)

// Now returns the time as precisely as the files have it.
func Now() time.Time { return time.Now().UTC().Truncate(time.Millisecond) }

// Later returns the later of two times.
func Later(one, other time.Time) time.Time {
	if other.After(one) {
		return other
	}
	return one
}

// Rest waits, and reports whether the context has outlasted the wait.
func Rest(ctx context.Context, wait time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(wait):
		return true
	}
}
