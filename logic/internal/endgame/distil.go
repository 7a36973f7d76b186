package endgame

import (
	"cmp"
	"maps"
	"math/bits"
	"slices"

	"tilewise/logic/twenty48"
)

// Yield says what becomes of the games that enter a formation.
type Yield struct {
	// Lost is the share of games that the digest loses and the whole table wins.
	Lost float64
	// Unknown is how many moves of a game find nothing in the digest, and are left to the search.
	Unknown float64
	// Positions counts the table's, and Kept the digest's.
	Positions, Kept int
}

// shares says what part of all games come to each position of a layer.
type shares map[freeTiles]float64

const (
	// searchLoss is about what the search gives away in a move that is left to it.
	searchLoss = 0.002
	// rarest is the share, against a position's worth, below which games are not followed.
	rarest = 0.1
)

// Distil computes a whole table and makes its digest, for games from so many starts. It follows all games at
// once, a layer at a time, and keeps a position if games would be lost without it. Where two moves are nearly
// as good, play thus goes the way that is already kept, and stays within a small part of the table.
func Distil(r *Recipe, starts int) (*Digest, Yield) {
	w, worth := r.table(), r.Worth
	coming := make([]shares, len(w.layers)+2)
	for i := range coming {
		coming[i] = shares{}
	}
	for _, free := range w.starts(starts) {
		coming[free.halfSum()][free] += 1 / float64(starts)
	}

	digest, yield := &Digest{mover: w.mover}, Yield{Positions: w.positions()}
	for sum := range w.layers {
		choices, options := w.choicesIn(coming[sum], worth*rarest)
		coming[sum] = nil
		keep(choices, options, worth)
		follow(choices, &yield)
		for _, o := range options {
			if o.isKept {
				digest.entries = append(digest.entries, newEntry(o.key, o.risk))
			}
			if o.key < tidyMerge && o.taken > worth*rarest {
				w.deal(freeTiles(o.key), o.taken, coming[sum:])
			}
		}
	}
	slices.Sort(digest.entries)
	yield.Kept = len(digest.entries)
	return digest, yield
}

// option is the outcome of a move, which several positions may have in common.
type option struct {
	key    digestKey
	risk   risk
	isKept bool
	// saved is the share of games that are lost while it is not kept, and taken the share that go through it.
	saved, taken float64
}

// choice is a position that a share of the games come to. It has the options that can still win, the best first.
type choice struct {
	share   float64
	options []*option
}

// loss returns the share of all games that an option loses against the best.
func (c *choice) loss(o *option) float64 {
	return c.share * float64(o.risk.squared()-c.options[0].risk.squared()) / float64(lost.squared())
}

// bestKept returns the option that a player of the digest takes, or nil.
func (c *choice) bestKept() *option {
	for _, o := range c.options {
		if o.isKept {
			return o
		}
	}
	return nil
}

// choicesIn leaves out the positions that are very rare or lost. They come sorted, so that sums of
// shares repeat exactly.
func (w *Whole) choicesIn(layer shares, least float64) (choices []choice, options []*option) {
	maps.DeleteFunc(layer, func(_ freeTiles, share float64) bool { return share < least })
	byKey := make(map[digestKey]*option, len(layer))
	for _, free := range slices.Sorted(maps.Keys(layer)) {
		c := choice{share: layer[free]}
		for _, after := range w.outcomes(free) {
			if !after.keepsFormation(free) {
				continue
			}
			o, isKnown := byKey[keyOf(after)]
			if !isKnown {
				o = &option{key: keyOf(after), risk: w.risk(after)}
				byKey[o.key], options = o, append(options, o)
			}
			if o.risk < lost {
				c.options = append(c.options, o)
			}
		}
		slices.SortStableFunc(c.options, func(a, b *option) int { return cmp.Compare(a.risk, b.risk) })
		if c.options != nil {
			choices = append(choices, c)
		}
	}
	return choices, options
}

// keep takes the most needed options first, as they may make others needless.
func keep(choices []choice, options []*option, worth float64) {
	for _, bar := range []float64{1024, 256, 64, 16, 4, 2, 1, 1} {
		for _, c := range choices {
			if taken := c.bestKept(); taken == nil {
				c.options[0].saved += c.share * searchLoss
			} else {
				c.options[0].saved += c.loss(taken)
			}
		}
		for _, o := range options {
			o.isKept = o.isKept || o.saved >= bar*worth && o.key != untidyMerge
			o.saved = 0
		}
	}
}

// follow makes the games' moves. Where nothing is kept, it counts on the search.
func follow(choices []choice, yield *Yield) {
	for _, c := range choices {
		taken := c.bestKept()
		if taken == nil {
			taken = c.options[0]
			yield.Unknown += c.share
		}
		yield.Lost += c.loss(taken)
		taken.taken += c.share
	}
}

// deal adds the new tiles for a share of games that have moved. The layers begin with theirs.
func (m *mover) deal(moved freeTiles, share float64, layers []shares) {
	const fours = float64(twenty48.StandardOdds) / twenty48.WholeOdds
	empties := m.empties(moved)
	share /= float64(bits.OnesCount64(uint64(empties)))
	for ; empties != 0; empties &= empties - 1 {
		two := empties & -empties
		layers[1][moved|two] += share * (1 - fours)
		layers[2][moved|two<<1] += share * fours
	}
}
