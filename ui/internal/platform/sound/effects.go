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

// notes returns what is played for a cue.
func (c Cue) notes() []note {
	switch c.Effect {
	case Merge:
		return note{timbre: marimba, level: normal, length: medium}.on(mergeScale.at(c.Step))
	case Match:
		return note{timbre: marimba, level: normal, length: medium}.on(matchScale.at(c.Step))
	case Made:
		return note{timbre: bell, level: soft, length: medium}.run(brisk, g5, d6)
	case Stripe:
		root := chainScale.at(c.Step) + octave
		sweep := note{timbre: pure, bend: -fifth, level: soft, length: short}
		return sweep.run(ripple, root, root+fifth, root+octave)
	case Bomb:
		root := chainScale.at(c.Step) - octave
		return note{timbre: drum, bend: octave, level: normal, length: medium}.on(root)
	case Rainbow:
		return note{timbre: bell, level: faint, length: medium}.run(ripple, c5, e5, g5, a5, c6, d6, e6, g6)
	case Pair:
		return note{timbre: bell, level: faint, length: ringing}.run(ripple, c4, g4, e5, c6)
	case Stone:
		return note{timbre: wood, level: soft, length: tick}.on(g4)
	case Cage:
		return note{timbre: metal, level: soft, length: short}.run(ripple, a5, e6)
	case Moss:
		return note{timbre: pure, bend: -octave, level: soft, length: tick}.on(e5)
	case Fruit:
		return note{timbre: marimba, bend: -fifth, level: soft, length: medium}.run(brisk, e5, g5, c6)
	case Refused:
		return note{timbre: drum, level: soft, length: tick}.run(brisk, a3, g3)
	case Star:
		return note{timbre: bell, level: normal, length: ringing}.on(starScale.at(c.Step))
	case Win:
		return note{timbre: bell, level: soft, length: ringing}.run(march, c5, e5, g5, c6, e6)
	case Loss:
		return note{timbre: marimba, level: soft, length: ringing}.run(slow, a4, e4, c4, a3)
	case Right:
		return note{timbre: bell, level: soft, length: medium}.run(march, g5, c6)
	case Wrong:
		return note{timbre: marimba, level: soft, length: medium}.run(slow, e4, c4)
	}
	return nil
}

func (n note) on(p pitch) []note { return n.run(0, p) }

// run plays a note at each of some pitches in turn.
func (n note) run(gap time.Duration, pitches ...pitch) (notes []note) {
	for i, p := range pitches {
		n.pitch, n.start = p, time.Duration(i)*gap
		notes = append(notes, n)
	}
	return notes
}
