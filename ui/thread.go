package ui

import (
	"sync"

	"fyne.io/fyne/v2"

	"tilewise/internal/base/pause"
)

// thread is the way onto the window's thread.
type thread interface {
	// Do is for any goroutine.
	Do(action func())
	// RunNext is for that thread before its loop. It runs an action that waits, and reports whether one did.
	RunNext() bool
}

// fyneThread holds actions back until Fyne's loop has started, as Fyne would run them on their own goroutine.
type fyneThread struct {
	early   chan func()
	started chan struct{}
	start   func()
}

func newFyneThread() *fyneThread {
	t := &fyneThread{early: make(chan func()), started: make(chan struct{})}
	t.start = sync.OnceFunc(func() { close(t.started) })
	return t
}

func (t *fyneThread) Do(action func()) {
	select {
	case t.early <- action:
	case <-t.started:
		fyne.Do(func() {
			action()
			pause.Offer() // Laying out a new screen and drawing it are each long enough alone.
		})
	}
}

func (t *fyneThread) RunNext() bool {
	select {
	case action := <-t.early:
		action()
		return true
	default:
		return false
	}
}
