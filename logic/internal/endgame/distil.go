package endgame

import (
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
	rarest = 0.03
)

// Distil computes a whole table and makes its digest. It follows all games at once, a layer at a time,
// and keeps a position if games would be lost without it. Where two moves are nearly as good, play thus
// goes the way that is already kept, and stays within a small part of the table.
func Distil(r *Recipe) (*Digest, Yield) {
	t := r.table()
	coming := make([]shares, len(t.layers)+2)
	for i := range coming {
		coming[i] = shares{}
	}
	for _, free := range t.starts(r.Starts) {
		coming[free.halfSum()][free] += 1 / float64(r.Starts)
	}

	var yield Yield
	kept := map[digestKey]Chance{}
	for sum := range t.layers {
		choices := t.choicesIn(coming[sum], r.Worth*rarest)
		coming[sum] = nil
		keptHere := keep(choices, r.Worth)
		maps.Copy(kept, keptHere)
		t.deal(follow(choices, keptHere, &yield), coming[sum:])
	}

	digest := &Digest{formation: r.formation(), mover: t.mover}
	for k, chance := range kept {
		digest.entries = append(digest.entries, newEntry(k, chance))
	}
	slices.Sort(digest.entries)
	yield.Kept = len(kept)
	for _, l := range t.layers {
		yield.Positions += l.used
	}
	return digest, yield
}

type option struct {
	key    digestKey
	chance Chance
}

// choice is a position that a share of the games come to. Its options are sorted, with the best first.
type choice struct {
	share   float64
	options [4]option
}

func (c *choice) best() option { return c.options[0] }

// loss returns the share of all games that an option loses against the best.
func (c *choice) loss(o option) float64 {
	return c.share * float64(c.best().chance-o.chance) / float64(Sure)
}

// bestKept returns the option that a player of the digest takes.
func (c *choice) bestKept(kept map[digestKey]Chance) (option, bool) {
	for _, o := range c.options {
		if _, found := kept[o.key]; found && o.chance > 0 {
			return o, true
		}
	}
	return option{}, false
}

// choicesIn leaves out the positions that are very rare or lost. They come sorted, so that sums of
// shares repeat exactly.
func (t *table) choicesIn(layer shares, least float64) (choices []choice) {
	for _, free := range slices.Sorted(maps.Keys(layer)) {
		c := choice{share: layer[free]}
		if c.share < least {
			continue
		}
		for i, after := range t.outcomes(free) {
			if after.keepsFormation(free) {
				c.options[i] = option{keyOf(after), t.chance(after)}
			}
		}
		slices.SortStableFunc(c.options[:], func(a, b option) int { return int(b.chance) - int(a.chance) })
		if c.best().chance > 0 {
			choices = append(choices, c)
		}
	}
	return choices
}

// keep takes the most needed positions first, as they may make others needless.
func keep(choices []choice, worth float64) map[digestKey]Chance {
	kept := map[digestKey]Chance{}
	for _, bar := range []float64{1024, 256, 64, 16, 4, 2, 1, 1} {
		saved := map[option]float64{}
		for _, c := range choices {
			if taken, found := c.bestKept(kept); !found {
				saved[c.best()] += c.share * searchLoss
			} else if taken != c.best() {
				saved[c.best()] += c.loss(taken)
			}
		}
		for o, share := range saved {
			if share >= bar*worth && o.key != untidyMerge {
				kept[o.key] = o.chance
			}
		}
	}
	return kept
}

// follow returns the shares of games that go on after their moves. Where nothing is kept, it counts on the search.
func follow(choices []choice, kept map[digestKey]Chance, yield *Yield) shares {
	moved := shares{}
	for _, c := range choices {
		taken, found := c.bestKept(kept)
		if !found {
			taken = c.best()
			yield.Unknown += c.share
		}
		yield.Lost += c.loss(taken)
		if taken.key < tidyMerge {
			moved[freeTiles(taken.key)] += c.share
		}
	}
	return moved
}

// deal adds the new tiles. The layers begin with that of the games that have moved.
func (m *mover) deal(moved shares, layers []shares) {
	const fours = float64(twenty48.StandardOdds) / twenty48.WholeOdds
	for _, free := range slices.Sorted(maps.Keys(moved)) {
		empties := m.empties(free)
		share := moved[free] / float64(bits.OnesCount64(uint64(empties)))
		for ; empties != 0; empties &= empties - 1 {
			two := empties & -empties
			layers[1][free|two] += share * (1 - fours)
			layers[2][free|two<<1] += share * fours
		}
	}
}
