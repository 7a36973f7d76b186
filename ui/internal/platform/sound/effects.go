package sound

import "time"

// Levels are shares of full scale, at full volume.
const (
	faint  = 0.14
	soft   = 0.22
	normal = 0.32
)

// The lengths of notes, and the gaps between those of one sound.
const (
	tick    = 90 * time.Millisecond
	short   = 180 * time.Millisecond
	medium  = 320 * time.Millisecond
	ringing = 600 * time.Millisecond

	ripple = 35 * time.Millisecond
	brisk  = 70 * time.Millisecond
	march  = 100 * time.Millisecond
	slow   = 170 * time.Millisecond
)

// effects has the notes of each effect at a step.
var effects = [effectCount]func(step int) []note{
	Merge: func(step int) []note {
		return note{timbre: marimba, level: normal, length: medium}.on(mergeScale.at(step))
	},
	Match: func(step int) []note {
		return note{timbre: marimba, level: normal, length: medium}.on(matchScale.at(step))
	},
	Made: func(int) []note {
		return note{timbre: bell, level: soft, length: medium}.run(brisk, g5, d6)
	},
	Stripe: func(step int) []note {
		root := chainScale.at(step) + octave
		sweep := note{timbre: pure, bend: -fifth, level: soft, length: short}
		return sweep.run(ripple, root, root+fifth, root+octave)
	},
	Bomb: func(step int) []note {
		root := chainScale.at(step) - octave
		return note{timbre: drum, bend: octave, level: normal, length: medium}.on(root)
	},
	Rainbow: func(int) []note {
		return note{timbre: bell, level: faint, length: medium}.run(ripple, c5, e5, g5, a5, c6, d6, e6, g6)
	},
	Pair: func(int) []note {
		return note{timbre: bell, level: faint, length: ringing}.run(ripple, c4, g4, e5, c6)
	},
	Stone: func(int) []note {
		return note{timbre: wood, level: soft, length: tick}.on(g4)
	},
	Cage: func(int) []note {
		return note{timbre: metal, level: soft, length: short}.run(ripple, a5, e6)
	},
	Moss: func(int) []note {
		return note{timbre: pure, bend: -octave, level: soft, length: tick}.on(e5)
	},
	Fruit: func(int) []note {
		return note{timbre: marimba, bend: -fifth, level: soft, length: medium}.run(brisk, e5, g5, c6)
	},
	Refused: func(int) []note {
		return note{timbre: drum, level: soft, length: tick}.run(brisk, a3, g3)
	},
	Star: func(step int) []note {
		return note{timbre: bell, level: normal, length: ringing}.on(starScale.at(step))
	},
	Win: func(int) []note {
		return note{timbre: bell, level: soft, length: ringing}.run(march, c5, e5, g5, c6, e6)
	},
	Loss: func(int) []note {
		return note{timbre: marimba, level: soft, length: ringing}.run(slow, a4, e4, c4, a3)
	},
}

func (n note) on(p pitch) []note { return n.run(0, p) }

// run plays a note at each of some pitches in turn.
func (n note) run(gap time.Duration, pitches ...pitch) (notes []note) {
	for i, p := range pitches {
		next := n
		next.pitch, next.start = p, time.Duration(i)*gap
		notes = append(notes, next)
	}
	return notes
}
