//go:build linux && !ci

package e2e

import (
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"
)

const (
	sampleRate = 48000
	// smallestPipe keeps the app as little ahead of the card as it can be.
	smallestPipe = 4096
	cardTick     = 5 * time.Millisecond
)

// card is ALSA's file plugin, writing to a pipe. The plugin has no clock, so the pipe is read at a card's pace.
type card struct {
	*display
	mutex sync.Mutex
	left  []float32
}

func (d *display) newCard() *card {
	path := filepath.Join(d.tb.TempDir(), "card")
	require.NoError(d.tb, unix.Mkfifo(path, 0o600))
	handle, err := unix.Open(path, unix.O_RDWR|unix.O_NONBLOCK|unix.O_CLOEXEC, 0)
	require.NoError(d.tb, err)
	_, err = unix.FcntlInt(uintptr(handle), unix.F_SETPIPE_SZ, smallestPipe)
	require.NoError(d.tb, err)
	pipe := os.NewFile(uintptr(handle), path)
	d.tb.Cleanup(func() { _ = pipe.Close() })

	const plugin = "pcm.default { type file  format raw  file %q  slave.pcm { type null } }\n"
	require.NoError(d.tb, os.WriteFile(d.alsaFile, fmt.Appendf(nil, plugin, path), 0o600))
	c := &card{display: d}
	go c.record(pipe)
	return c
}

func (c *card) record(pipe *os.File) {
	clock := time.NewTicker(cardTick)
	defer clock.Stop()
	frames := make([][2]float32, sampleRate*cardTick/time.Second)
	for binary.Read(pipe, binary.LittleEndian, frames) == nil {
		c.mutex.Lock()
		for _, frame := range frames {
			c.left = append(c.left, frame[0])
		}
		c.mutex.Unlock()
		<-clock.C
	}
}

func (c *card) recorded() []float32 {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return slices.Clip(c.left)
}

// hear does something until it makes a sound, and returns what was played until the device rested.
// Once may not do, as a busy machine drops a sound that would be late.
func (c *card) hear(do func()) []float32 {
	c.tb.Helper()
	from := len(c.recorded())
	c.await("a sound", func() bool {
		do()
		return peak(c.recorded()[from:]) > 0
	})
	const stillPolls = 20
	var length, polls int
	c.await("the device's rest", func() bool {
		polls++
		if latest := len(c.recorded()); latest != length {
			length, polls = latest, 0
		}
		return polls == stillPolls
	})
	return c.recorded()[from:]
}

func peak(samples []float32) (loudest float32) {
	for _, sample := range samples {
		loudest = max(loudest, sample, -sample)
	}
	return loudest
}

// hertz goes by the usual time between two rises through zero, which a hole in the sound does not change.
func hertz(samples []float32) float64 {
	var periods []int
	var lastRise int
	for i := 1; i < len(samples); i++ {
		if samples[i-1] < 0 && samples[i] > 0 {
			periods, lastRise = append(periods, i-lastRise), i
		}
	}
	slices.Sort(periods)
	return sampleRate / float64(periods[len(periods)/2])
}
