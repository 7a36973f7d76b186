package sound

import (
	"encoding/binary"
	"errors"
	"io"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const blockTime = blockFrames * time.Second / SampleRate

// recorder is a device that reads a block at a time, on the test's own clock.
type recorder struct {
	t *testing.T
	// delay and failure are those of opening it.
	delay   time.Duration
	failure error

	mutex sync.Mutex
	recording
	stream io.Reader
	stop   chan struct{}
	begun  time.Time
}

type recording struct {
	openings  int
	isRunning bool
	peak      float32
	// onsets are the times at which a sound out of silence would reach the ear.
	onsets []time.Duration
}

// withPlayer ends only once the player's goroutine has, so each test also checks that it rests.
func withPlayer(t *testing.T, test func(t *testing.T, p *Player, r *recorder)) {
	synctest.Test(t, func(t *testing.T) {
		p, r := NewPlayer(), &recorder{t: t, begun: time.Now()}
		p.Open = r.open
		p.SetVolume(1)
		test(t, p, r)
		time.Sleep(2 * restAfter)
	})
}

func (r *recorder) open(stream io.Reader) (Device, error) {
	time.Sleep(r.delay)
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.openings++
	r.stream = stream
	return r, r.failure
}

func (r *recorder) Resume() error {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.isRunning, r.stop = true, make(chan struct{})
	go r.record(r.stop)
	return nil
}

func (r *recorder) Suspend() error {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.isRunning = false
	close(r.stop)
	return nil
}

func (r *recorder) record(stop chan struct{}) {
	// Like a real device, it begins by filling its buffers.
	for range latency / blockTime {
		assert.Zero(r.t, r.readPeak())
	}
	for wasSilent := true; ; {
		loudest := r.readPeak()
		r.mutex.Lock()
		r.peak = max(r.peak, loudest)
		if wasSilent && loudest > 0 {
			r.onsets = append(r.onsets, time.Since(r.begun)+latency)
		}
		r.mutex.Unlock()
		wasSilent = loudest == 0
		select {
		case <-stop:
			return
		case <-time.After(blockTime):
		}
	}
}

func (r *recorder) readPeak() (loudest float32) {
	samples := make([]float32, blockFrames*Channels)
	assert.NoError(r.t, binary.Read(r.stream, binary.LittleEndian, samples))
	for _, sample := range samples {
		loudest = max(loudest, sample, -sample)
	}
	return loudest
}

func (r *recorder) after(span time.Duration) recording {
	time.Sleep(span)
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.recording
}

func TestTheDeviceOpensAtTheFirstSoundAndRestsWhenQuiet(t *testing.T) {
	withPlayer(t, func(t *testing.T, p *Player, r *recorder) {
		p.Play()
		assert.Zero(t, r.after(time.Minute))
		for sounds := 1; sounds <= 2; sounds++ {
			p.Play(Cue{Effect: Loss})
			assert.True(t, r.after(2*time.Second).isRunning)
			heard := r.after(restAfter)
			assert.False(t, heard.isRunning)
			assert.Equal(t, 1, heard.openings)
			assert.Len(t, heard.onsets, sounds)
		}
	})
}

func TestEachCueOfALongCascadeIsHeardAtItsTime(t *testing.T) {
	withPlayer(t, func(t *testing.T, p *Player, r *recorder) {
		const count, gap = 80, 190 * time.Millisecond
		var cues []Cue
		for i := range time.Duration(count) {
			cues = append(cues, Cue{Effect: Stone, After: (count - i) * gap})
		}
		p.Play(cues...)
		onsets := r.after(time.Minute).onsets
		require.Len(t, onsets, count)
		for i, onset := range onsets {
			assert.InDelta(t, time.Duration(i+1)*gap, onset, float64(blockTime))
		}
	})
}

func TestPlayDropsOnlyTheCuesThatHaveNotBegun(t *testing.T) {
	withPlayer(t, func(t *testing.T, p *Player, r *recorder) {
		p.Play(Cue{Effect: Stone}, Cue{Effect: Win, After: time.Second}, Cue{Effect: Star, After: time.Hour})
		p.Play()
		heard := r.after(restAfter + time.Second)
		assert.Equal(t, []time.Duration{latency}, heard.onsets)
		assert.False(t, heard.isRunning)
	})
}

func TestFastKeysAreNoLouderThanOne(t *testing.T) {
	withPlayer(t, func(t *testing.T, p *Player, r *recorder) {
		p.SetVolume(0.5)
		cue := Cue{Effect: Merge, Step: 4}
		p.Play(cue)
		one := r.after(time.Second).peak
		assert.InDelta(t, peak(render(cue))/2, one, 1e-6)
		for range 1000 {
			p.Play(cue)
			time.Sleep(2 * time.Millisecond)
		}
		assert.Less(t, r.after(time.Second).peak, 1.3*one)
	})
}

func TestOfCuesThatComeTogetherTheHighestIsHeard(t *testing.T) {
	var s schedule
	now := time.Now()
	s.replace(now, []Cue{{Effect: Match, Step: 1}, {Effect: Match, Step: 3}, {Effect: Made}})
	assert.Equal(t, []Cue{{Effect: Match, Step: 3}, {Effect: Made}}, s.take(now))
}

func TestNoVolumeOpensNoDeviceAndEndsACascade(t *testing.T) {
	withPlayer(t, func(t *testing.T, p *Player, r *recorder) {
		p.SetVolume(0)
		p.Play(Cue{Effect: Win})
		assert.Zero(t, r.after(time.Second))

		p.SetVolume(1)
		p.Play(Cue{Effect: Win, After: time.Second})
		p.SetVolume(0)
		p.SetVolume(1)
		assert.Empty(t, r.after(time.Minute).onsets)
	})
}

func TestASlowDeviceKeepsNobodyWaitingAndGetsNoOldSounds(t *testing.T) {
	withPlayer(t, func(t *testing.T, p *Player, r *recorder) {
		r.delay = time.Second
		p.Play(Cue{Effect: Win})
		synctest.Wait()
		p.Play(Cue{Effect: Stone, After: 2 * time.Second})
		assert.Zero(t, time.Since(r.begun))
		assert.Equal(t, []time.Duration{2 * time.Second}, r.after(time.Minute).onsets)
	})
}

func TestAMissingDeviceIsLookedForAgainOnlyAfterARest(t *testing.T) {
	withPlayer(t, func(t *testing.T, p *Player, r *recorder) {
		r.failure = errors.New("no card")
		for range 1000 {
			p.Play(Cue{Effect: Merge})
			time.Sleep(10 * time.Millisecond)
		}
		assert.Equal(t, recording{openings: 1}, r.after(time.Minute))
		assert.Less(t, len(p.schedule.waiting), 30)

		r.failure = nil
		p.Play(Cue{Effect: Merge})
		assert.Len(t, r.after(time.Second).onsets, 1)
	})
}
