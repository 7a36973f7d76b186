package tasks

import "tilewise/internal/base/asset"

// Future is an answer that the coach is still working out. A key that needs it can wait for it.
type Future[T comparable] struct {
	runner *Runner
	ready  chan struct{}
	answer T
}

// NewFuture returns one that is not set yet.
func NewFuture[T comparable](runner *Runner) *Future[T] {
	return &Future[T]{runner: runner, ready: make(chan struct{})}
}

// Set is for the job, which must call it once.
func (f *Future[T]) Set(answer T) {
	f.answer = answer
	close(f.ready)
}

// Await makes later keys wait until the answer has been used. It gives up if the coach is slow to download.
func (f *Future[T]) Await(use func(answer T)) { f.await(use, Nothing) }

// UseOr is Await for a key that must not be lost or late. It uses an answer that is there at once.
func (f *Future[T]) UseOr(use func(answer T), giveUp func()) {
	select {
	case <-f.ready:
		use(f.answer)
	default:
		f.await(use, giveUp)
	}
}

func (f *Future[T]) await(use func(answer T), giveUp func()) {
	f.runner.Await(func() func() {
		select {
		case <-f.ready:
		case <-asset.Stalled():
		}
		select {
		case <-f.ready:
			return func() { use(f.answer) }
		default:
			return giveUp
		}
	})
}
