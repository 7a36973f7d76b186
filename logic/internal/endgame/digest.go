package endgame

import (
	"slices"

	"tilewise/logic/grid"
)

// Digest is the part of a table that good play needs. It stands for a table that is far too large
// to compute while a player waits, and holds for the standard odds.
type Digest struct {
	formation Formation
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

// digestEntry has a key, and below it a chance in coarse steps.
type digestEntry uint64

const (
	stepBits = 16
	step     = Sure >> 14
)

func newEntry(k digestKey, chance Chance) digestEntry {
	return digestEntry(k)<<stepBits | digestEntry(chance/step)
}

func (e digestEntry) key() digestKey { return digestKey(e >> stepBits) }
func (e digestEntry) chance() Chance { return Chance(uint16(e)) * step }

// Digests are those of several formations.
type Digests []Digest

// Chances returns what the first digest that knows a board has for it.
func (all Digests) Chances(board *grid.Board) (Chances, bool) {
	if board.Rows != side {
		return Chances{}, false
	}
	c := takeCensus(board)
	for i := range all {
		d := &all[i]
		if p, found := c.in(d.formation); found {
			if chances := d.chances(&p); chances.Best() > 0 {
				return chances, true
			}
		}
	}
	return Chances{}, false
}

func (d *Digest) chances(p *Position) Chances { return d.chancesBy(p, d.lookUp) }

func (d *Digest) lookUp(after outcome) (Chance, bool) {
	k := keyOf(after)
	i, _ := slices.BinarySearch(d.entries, newEntry(k, 0))
	if i == len(d.entries) || d.entries[i].key() != k {
		return 0, false
	}
	return d.entries[i].chance(), true
}
