package endgame

import "slices"

// Digest is the part of a table that good play needs. It stands for a table that is far too large
// to compute while a player waits, and holds for the standard odds.
type Digest struct {
	mover
	// entries are sorted.
	entries []digestEntry
}

// digestKey names the outcome of a move: its free tiles, and whether it made the merge.
type digestKey uint64

const (
	tidyMerge digestKey = 1 << (4 * widest)
	// untidyMerge is never kept. Only the search can tell one from another.
	untidyMerge = tidyMerge << 1
)

func keyOf(after outcome) digestKey {
	switch {
	case after < merged:
		return digestKey(after)
	case after.untidy():
		return untidyMerge
	default:
		return tidyMerge | digestKey(after.free())
	}
}

// digestEntry has a key, and below it a risk in coarse steps.
type digestEntry uint64

const (
	stepBits = 12
	step     = 1 << (16 - stepBits)
)

func newEntry(k digestKey, r risk) digestEntry {
	return digestEntry(k)<<stepBits | digestEntry(r/step)
}

func (e digestEntry) key() digestKey { return digestKey(e >> stepBits) }
func (e digestEntry) steps() int64   { return int64(e % (1 << stepBits)) }
func (e digestEntry) risk() risk     { return risk(e.steps())*step + step/2 }

func (d *Digest) chances(p *Position) Chances { return d.chancesBy(p, d.lookUp) }

func (d *Digest) lookUp(after outcome) (Chance, bool) {
	k := keyOf(after)
	i, _ := slices.BinarySearch(d.entries, newEntry(k, 0))
	if i == len(d.entries) || d.entries[i].key() != k {
		return 0, false
	}
	return d.entries[i].risk().chance(), true
}
