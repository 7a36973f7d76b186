package sound

import (
	"sync"
	"time"
)

// restAfter is the time from the last cue until the device rests. It outlasts the longest sound.
const restAfter = 3 * time.Second

// Player plays cues. It has a goroutine and a running device only while there is something to hear.
type Player struct {
	// OnPlay is told of each call of Play, at any volume. Tests replace it.
	OnPlay func(cues []Cue)
	// Open is called for the first sound, in the background. It is set before that, or else nothing is heard.
	Open Opener

	mutex     sync.Mutex
	volume    float64
	schedule  schedule
	isServing bool

	// These two belong to the goroutine that serves.
	device Device
	stream stream
}

// NewPlayer returns a player with no volume and no device.
func NewPlayer() *Player {
	p := &Player{OnPlay: func([]Cue) {}}
	p.stream.take = p.take
	return p
}

// SetVolume takes a share from 0 to 1. At 0, no device is opened or woken.
func (p *Player) SetVolume(volume float64) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.volume = volume
	if volume == 0 {
		p.schedule.replace(time.Now(), nil)
	}
}

// Play drops all cues that have not begun, and plays these at their times. It never waits for the device.
func (p *Player) Play(cues ...Cue) {
	p.OnPlay(cues)
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.volume == 0 || p.Open == nil {
		return
	}
	p.schedule.replace(time.Now(), cues)
	if len(cues) > 0 && !p.isServing {
		p.isServing = true
		go p.serve()
	}
}

func (p *Player) take() (cues []Cue, volume float64) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.schedule.take(time.Now()), p.volume
}

// serve keeps the device running until all is quiet. It reports no failure, as a game is whole without sound.
func (p *Player) serve() {
	for {
		isAwake := p.wake()
		for wait := p.timeToRest(); wait > 0; wait = p.timeToRest() {
			time.Sleep(min(wait, restAfter)) // The cue that it waits for may be dropped.
		}
		if isAwake {
			_ = p.device.Suspend()
		}
		if p.retire() {
			return
		}
	}
}

// wake tries again after each rest for a device that was missing, as one may have been plugged in.
func (p *Player) wake() bool {
	p.stream.restart(latency)
	if p.device == nil {
		device, err := p.Open(&p.stream)
		if err != nil {
			return false
		}
		p.device = device
	}
	return p.device.Resume() == nil
}

func (p *Player) timeToRest() time.Duration {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return time.Until(p.schedule.lastDue.Add(restAfter))
}

// retire lets serve end, unless a cue came while the device went to rest.
func (p *Player) retire() bool {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.isServing = time.Since(p.schedule.lastDue) < restAfter
	return !p.isServing
}
