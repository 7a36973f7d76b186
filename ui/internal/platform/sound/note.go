package sound

import (
	"math"
	"time"
)

const (
	// attack is long enough to make no click, and short enough to be heard as a strike.
	attack = 5 * time.Millisecond
	// decays is how often a note falls to 1/e in its length.
	decays = 5
	// bendTime is the time in which a bent note covers most of the way to its pitch. With more, it would
	// be out of tune while it is loud.
	bendTime = 10 * time.Millisecond
	// The ear is keener for high notes. So above softenedFrom, the level halves every softening octaves.
	softenedFrom = c5
	softening    = 2.5
)

// partial is one sine in a note. Ratio and level are against the note's own, and haste speeds its decay.
type partial struct{ ratio, level, haste float64 }

// timbre is the sines of an instrument. Their levels add up to 1.
type timbre []partial

var (
	marimba = timbre{{1, 0.8, 1}, {2, 0.12, 1.5}, {4, 0.08, 4}}
	bell    = timbre{{1, 0.75, 1}, {2, 0.18, 1.5}, {3, 0.07, 2.5}}
	// A small loudspeaker gives only the overtones of a low note, so the drum has strong ones.
	drum  = timbre{{1, 0.6, 1}, {2, 0.27, 1.3}, {3, 0.13, 2}}
	wood  = timbre{{1, 0.6, 1}, {2.3, 0.28, 1.5}, {3.9, 0.12, 2}}
	metal = timbre{{1, 0.6, 1}, {1.5, 0.25, 1.2}, {2.76, 0.15, 2}}
	pure  = timbre{{1, 1, 1}}
)

// note is one stroke of an instrument.
type note struct {
	timbre timbre
	pitch  pitch
	// bend is how far from its pitch the note begins.
	bend          pitch
	level         float64
	start, length time.Duration
}

// addTo mixes the note into a block of samples that begins some frames into its sound.
func (n note) addTo(block []float64, position int) {
	var (
		hertz  = n.pitch.hertz()
		offset = (n.pitch + n.bend).hertz() - hertz
		height = float64(max(0, n.pitch-softenedFrom) / octave)
		level  = n.level * math.Exp2(-height/softening)
		length = frames(n.length)
		first  = position - frames(n.start)
	)
	from, to := max(first, 0), min(first+len(block), length)
	if from >= to {
		return
	}
	for _, p := range n.timbre {
		unbent := newDecay(1/float64(frames(bendTime)), from)
		loudness := newDecay(decays*p.haste/float64(length), from)
		for frame := from; frame < to; frame++ {
			bent := bendTime.Seconds() * (1 - unbent.next())
			angle := 2 * math.Pi * (hertz*float64(frame)/SampleRate + offset*bent)
			sample := p.level * loudness.next() * math.Sin(p.ratio*angle)
			block[frame-first] += level * edges(frame, length) * sample
		}
	}
}

// decay falls by the same share in each frame. In a browser, an exponential for each would cost a cascade its frames.
type decay struct{ value, share float64 }

func newDecay(rate float64, frame int) decay {
	return decay{math.Exp(-rate * float64(frame)), math.Exp(-rate)}
}

func (d *decay) next() float64 {
	value := d.value
	d.value *= d.share
	return value
}

// edges brings a note up from nothing, and back to it.
func edges(frame, length int) float64 {
	share := float64(min(frame, length-frame)) / float64(frames(attack))
	if share >= 1 {
		return 1
	}
	return (1 - math.Cos(math.Pi*share)) / 2
}

func frames(span time.Duration) int { return int(span * SampleRate / time.Second) }
