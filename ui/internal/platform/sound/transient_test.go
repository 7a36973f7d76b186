package sound

import (
	"context"
	"io"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

// socket is a system's device that can be unplugged.
type socket struct {
	isPlugged, isOpen atomic.Bool
}

func (s *socket) open(io.Reader) (Device, error) { return &Transient{Play: s.play}, nil }

func (s *socket) play(ctx context.Context) {
	for s.isPlugged.Load() && ctx.Err() == nil {
		s.isOpen.Store(true)
		time.Sleep(blockTime)
	}
	s.isOpen.Store(false)
}

func TestATransientDeviceIsClosedAtRest(t *testing.T) {
	withPlayer(t, func(t *testing.T, p *Player, _ *recorder) {
		var s socket
		p.Open = s.open
		s.isPlugged.Store(true)
		for range 2 {
			p.Play(Cue{Effect: Merge})
			time.Sleep(restAfter / 2)
			assert.True(t, s.isOpen.Load())
			time.Sleep(restAfter)
			assert.False(t, s.isOpen.Load())
		}
	})
}

func TestATransientDeviceIsFoundAgainWhilePlayGoesOn(t *testing.T) {
	withPlayer(t, func(t *testing.T, p *Player, _ *recorder) {
		var s socket
		p.Open = s.open
		for _, isPlugged := range []bool{false, true, false, true} {
			s.isPlugged.Store(isPlugged)
			p.Play(Cue{Effect: Merge})
			time.Sleep(retryAfter * 3 / 2)
			assert.Equal(t, isPlugged, s.isOpen.Load())
		}
	})
}
