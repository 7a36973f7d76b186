// Package tasks keeps slow work off the window's thread, and the player's actions in their order.
package tasks

import (
	"context"
	"sync"
	"time"
)

// Job runs on a goroutine of its own. What it returns runs on the window's thread.
type Job func() (finish func())

// Runner takes actions one at a time. Its methods are for the window's thread, except for Post and Context.
type Runner struct {
	// Timer calls a function after a wait, on any goroutine. A test may replace it.
	Timer func(wait time.Duration, ring func())
	// Settled is called each time that no action is left to run.
	Settled func()

	toWindow func(func())
	workers  sync.WaitGroup

	// delivery has Stop wait for one that is under way. Once Fyne's loop has ended, any goroutine delivers.
	delivery sync.Mutex
	open     context.Context
	stop     context.CancelFunc

	awaited []Job
	actions []func()
	busy    bool
}

// NewRunner returns a runner that gets onto the window's thread through toWindow.
func NewRunner(toWindow func(func())) *Runner {
	timer := func(wait time.Duration, ring func()) { time.AfterFunc(wait, ring) }
	open, stop := context.WithCancel(context.Background())
	return &Runner{Timer: timer, Settled: Nothing, toWindow: toWindow, open: open, stop: stop}
}

// Context ends at Stop. It is for work that no screen cancels, and that quitting should not wait for.
func (r *Runner) Context() context.Context { return r.open }

// InTurn runs an action at once or, while a job is awaited, after it and the actions before.
func (r *Runner) InTurn(action func()) {
	r.actions = append(r.actions, action)
	r.advance()
}

// Await runs a job that later actions depend on, such as opening the game that the next key is for.
// The window goes on drawing, and actions wait their turn. So the job has the session to itself.
func (r *Runner) Await(job Job) {
	r.awaited = append(r.awaited, job)
	r.advance()
}

// Awaiting reports whether actions have to wait for a job.
func (r *Runner) Awaiting() bool { return r.busy }

// Go runs a job while play goes on. The function that it returns runs in its turn, unless it is nil or ctx
// has ended by then.
func (r *Runner) Go(ctx context.Context, job Job) {
	r.workers.Go(func() {
		if finish := job(); finish != nil {
			r.Post(ctx, finish)
		}
	})
}

// Run is Go for work that has nothing to show.
func (r *Runner) Run(work func()) { r.workers.Go(work) }

// After has an action take its turn after a wait, unless ctx has ended by then.
func (r *Runner) After(ctx context.Context, wait time.Duration, action func()) {
	r.Timer(wait, func() { r.Post(ctx, action) })
}

// Post is InTurn from any goroutine, for an action that is dropped if ctx ends first.
func (r *Runner) Post(ctx context.Context, action func()) {
	r.deliver(func() {
		r.InTurn(func() {
			if ctx.Err() == nil {
				action()
			}
		})
	})
}

// Wait returns when no job is running. What they finish with may still be on its way.
func (r *Runner) Wait() { r.workers.Wait() }

// Stop drops all that is yet to be delivered. Jobs that are running go on.
func (r *Runner) Stop() {
	r.delivery.Lock()
	defer r.delivery.Unlock()
	r.stop()
}

func (r *Runner) deliver(action func()) {
	r.toWindow(func() {
		r.delivery.Lock()
		defer r.delivery.Unlock()
		if r.open.Err() == nil {
			action()
		}
	})
}

// advance runs whatever is next. An awaited job goes before the actions that wait, as it was started by the
// action that has just run.
func (r *Runner) advance() {
	for !r.busy && len(r.awaited)+len(r.actions) > 0 {
		r.busy = true
		if len(r.awaited) > 0 {
			r.begin(takeFirst(&r.awaited))
			return
		}
		action := takeFirst(&r.actions)
		action()
		r.busy = false
	}
	if !r.busy {
		r.Settled()
	}
}

func (r *Runner) begin(job Job) {
	r.workers.Go(func() {
		finish := job()
		r.deliver(func() {
			finish()
			r.busy = false
			r.advance()
		})
	})
}

func takeFirst[T Job | func()](queue *[]T) T {
	first := (*queue)[0]
	*queue = (*queue)[1:]
	return first
}

// Nothing is the finish of an awaited job that has nothing to show.
func Nothing() {}
