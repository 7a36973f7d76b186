package tasks

import "context"

// Latest is for work that cancels its last run when it begins again, such as a hint. It is for the window's
// thread, and its zero value is at rest.
type Latest struct{ cancel context.CancelFunc }

// Restart ends the work that is running, and returns the context of the next.
func (l *Latest) Restart() context.Context {
	l.Stop()
	ctx, cancel := context.WithCancel(context.Background())
	l.cancel = cancel
	return ctx
}

// Stop ends the work that is running, if there is any.
func (l *Latest) Stop() {
	if l.IsRunning() {
		l.cancel()
		l.cancel = nil
	}
}

// IsRunning reports whether there has been no Stop since the last Restart.
func (l *Latest) IsRunning() bool { return l.cancel != nil }
