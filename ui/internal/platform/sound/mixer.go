package sound

import (
	"math"
	"slices"
	"time"
)

const (
	// blockFrames is 4 ms, the step in which sounds begin.
	blockFrames = SampleRate / 250
	// ceiling is the highest sample at full volume, however many sounds meet.
	ceiling = 0.7
	// recovery is how long the limiter would take to come back from silence.
	recovery = 300 * time.Millisecond
	// glide is how long the volume takes to cross its range. A jump would click.
	glide = 20 * time.Millisecond
)

type block [blockFrames]float64

// mixer adds up the sounds that have begun. Each effect has one voice, so nothing piles up.
type mixer struct {
	voices []*voice
	// cut is the share that the limiter takes off.
	cut    float64
	volume float64
}

func (m *mixer) begin(cue Cue) {
	for _, v := range m.voices {
		if v.effect == cue.Effect {
			v.damp()
		}
	}
	m.voices = append(m.voices, newVoice(cue))
}

func (m *mixer) next(volume float64) (mix block) {
	for _, v := range m.voices {
		v.addTo(&mix)
	}
	m.voices = slices.DeleteFunc(m.voices, (*voice).hasEnded)
	stride := 1 / float64(frames(glide))
	for i, sample := range mix {
		m.volume += min(max(volume-m.volume, -stride), stride)
		mix[i] = m.limit(sample) * m.volume
	}
	return mix
}

// limit turns the whole mix down when it is too loud, which keeps the shape of its waves.
func (m *mixer) limit(sample float64) float64 {
	m.cut = max(0, m.cut-1/float64(frames(recovery)))
	if size := math.Abs(sample); size > ceiling {
		m.cut = max(m.cut, 1-ceiling/size)
	}
	return sample * (1 - m.cut)
}

// dampTime is how long a sound takes to fade when another takes its place.
const dampTime = 40 * time.Millisecond

// voice is a sound that has begun. It counts in frames.
type voice struct {
	effect           Effect
	notes            []note
	position, length int
	isDamped         bool
}

func newVoice(cue Cue) *voice {
	v := &voice{effect: cue.Effect, notes: cue.notes()}
	for _, n := range v.notes {
		v.length = max(v.length, frames(n.start)+frames(n.length))
	}
	return v
}

func (v *voice) damp() {
	if end := v.position + frames(dampTime); end < v.length {
		v.length, v.isDamped = end, true
	}
}

func (v *voice) hasEnded() bool { return v.position >= v.length }

// addTo mixes the voice's next samples into a block.
func (v *voice) addTo(mix *block) {
	var own block
	for _, n := range v.notes {
		n.addTo(own[:], v.position)
	}
	for i, sample := range own {
		if v.isDamped {
			left := max(0, v.length-v.position-i)
			sample *= float64(left) / float64(frames(dampTime))
		}
		mix[i] += sample
	}
	v.position += len(own)
}
