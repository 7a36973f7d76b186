// Package uitest helps to test screens: it stands in for the window and its thread, and finds
// what is drawn and what a screen reader would say.
package uitest

import (
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tilewise/ui/internal/platform/tasks"
)

// patience only bounds a test that would hang.
const patience = time.Minute

// Thread makes a test's goroutine the window's thread. What jobs deliver waits until the test lets it run.
type Thread struct {
	tb testing.TB

	mu      sync.Mutex
	queue   []func()
	arrived chan struct{}
}

// NewThread returns a thread with nothing to do.
func NewThread(tb testing.TB) *Thread { return &Thread{tb: tb, arrived: make(chan struct{}, 1)} }

// Do queues an action, from any goroutine.
func (t *Thread) Do(action func()) {
	t.mu.Lock()
	t.queue = append(t.queue, action)
	t.mu.Unlock()
	select {
	case t.arrived <- struct{}{}:
	default:
	}
}

// RunNext runs the oldest action that is queued, and reports whether there was one.
func (t *Thread) RunNext() bool {
	t.mu.Lock()
	if len(t.queue) == 0 {
		t.mu.Unlock()
		return false
	}
	action := t.queue[0]
	t.queue = t.queue[1:]
	t.mu.Unlock()
	action()
	return true
}

// Await runs actions as they arrive, until something holds.
func (t *Thread) Await(what string, holds func() bool) {
	t.tb.Helper()
	deadline := time.After(patience)
	for !holds() {
		if t.RunNext() {
			continue
		}
		select {
		case <-t.arrived:
		case <-deadline:
			require.FailNow(t.tb, "never happened: "+what)
		}
	}
}

// Finish runs until all of a runner's jobs have ended, and all that they delivered has run.
func (t *Thread) Finish(runner *tasks.Runner) {
	for {
		runner.Wait()
		if !t.RunNext() {
			return
		}
	}
}
