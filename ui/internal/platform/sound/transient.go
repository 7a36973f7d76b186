package sound

import (
	"context"
	"time"
)

// retryAfter is the time from a device's failure until it is opened again.
const retryAfter = time.Second

// Transient is a Device that is open only while it plays. So it keeps no computer awake, and it finds a
// loudspeaker that has been plugged in or has taken another's place.
type Transient struct {
	// Play opens the system's device, and closes it when that fails or ctx ends.
	Play func(ctx context.Context)

	stop    context.CancelFunc
	stopped chan struct{}
}

// Resume begins to play in the background.
func (t *Transient) Resume() error {
	ctx, stop := context.WithCancel(context.Background())
	t.stop, t.stopped = stop, make(chan struct{})
	go t.keepPlaying(ctx)
	return nil
}

// Suspend follows Resume, and returns once the system's device is closed.
func (t *Transient) Suspend() error {
	t.stop()
	<-t.stopped
	return nil
}

func (t *Transient) keepPlaying(ctx context.Context) {
	defer close(t.stopped)
	for ctx.Err() == nil {
		t.Play(ctx)
		select {
		case <-ctx.Done():
		case <-time.After(retryAfter):
		}
	}
}
