package saves

import (
	"context"
	"time"
)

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
