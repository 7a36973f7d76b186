package sound

import "time"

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
	v := &voice{effect: cue.Effect, notes: effects[cue.Effect](cue.Step)}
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
