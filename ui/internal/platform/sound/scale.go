package sound

import "math"

// pitch is a note, in semitones as MIDI counts them.
type pitch float64

const (
	octave pitch = 12
	fifth  pitch = 7

	g3 pitch = 55
	a3 pitch = 57
	c4 pitch = 60
	e4 pitch = 64
	g4 pitch = 67
	a4 pitch = 69
	c5 pitch = 72
	e5 pitch = 76
	g5 pitch = 79
	a5 pitch = 81
	c6 pitch = 84
	d6 pitch = 86
	e6 pitch = 88
	g6 pitch = 91

	hertzOfA4 = 440
)

func (p pitch) hertz() float64 { return hertzOfA4 * math.Exp2(float64((p-a4)/octave)) }

// scale is a run of notes, one for each step from first to last.
type scale struct {
	lowest pitch
	// intervals are the semitones from the lowest note to each of its octave.
	intervals   []pitch
	first, last int
}

// All are in C major, so that sounds which meet make a chord.
var (
	mergeScale = scale{lowest: e4, intervals: []pitch{0, 3, 5, 8, 10}, first: 2, last: 17}
	// Twenty steps of five notes to the octave would end in a shriek, so this one has all seven.
	matchScale = scale{lowest: g4, intervals: []pitch{0, 2, 4, 5, 7, 9, 10}, first: 1, last: 20}
	chainScale = scale{lowest: c4, intervals: []pitch{0, 2, 4, 7, 9}, first: 0, last: 7}
	starScale  = scale{lowest: c6, intervals: []pitch{0, 4, 7}, first: 1, last: 3}
)

func (s scale) at(step int) pitch {
	degree := min(max(step, s.first), s.last) - s.first
	octaves := degree / len(s.intervals)
	return s.lowest + pitch(octaves)*octave + s.intervals[degree%len(s.intervals)]
}
