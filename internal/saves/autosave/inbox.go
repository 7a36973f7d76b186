package autosave

import (
	"sync"
	"sync/atomic"
)

// inbox has the changes that wait for whoever takes the disk next. Posting one never waits for the disk.
type inbox struct {
	wake chan struct{}

	mu      sync.Mutex
	changes []func()
	// isBehind is true from a change until it has been written.
	isBehind atomic.Bool
	// hasUnsavedPlay is isBehind for the changes that are a session's moves, or its choice of a game.
	hasUnsavedPlay atomic.Bool
}

func (in *inbox) post(change func()) {
	in.mu.Lock()
	in.changes = append(in.changes, change)
	in.isBehind.Store(true)
	in.mu.Unlock()
	in.ring()
}

// postPlay is post for a move, or the choice of a game.
func (in *inbox) postPlay(change func()) {
	in.hasUnsavedPlay.Store(true) // Set after the post, it could outlast the write that should clear it.
	in.post(change)
}

func (in *inbox) ring() {
	select {
	case in.wake <- struct{}{}:
	default:
	}
}

func (in *inbox) take() []func() {
	in.mu.Lock()
	defer in.mu.Unlock()
	changes := in.changes
	in.changes = nil
	return changes
}

func (in *inbox) noteWrite(err error) {
	in.mu.Lock()
	defer in.mu.Unlock()
	isBehind := err != nil || len(in.changes) > 0
	in.isBehind.Store(isBehind)
	if !isBehind {
		in.hasUnsavedPlay.Store(false)
	}
}
