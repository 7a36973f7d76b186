package endgame

import (
	"math/bits"
	"math/rand/v2"

	"tilewise/logic/grid"
	"tilewise/logic/twenty48"
)

// Recipe describes a digest.
type Recipe struct {
	// Board has the held tiles and no others. They must leave at most eleven cells free.
	Board grid.Board
	// Last is true if the merge sets off a chain that clears the board. Otherwise a merge is worth
	// less if the tiles that it leaves may force a held one out of its place.
	Last bool
	// Starts is how many positions to draw, for the games to begin from.
	Starts int
	// Worth is the share of games that a position must save to be kept.
	Worth float64
}

func (r *Recipe) formation() Formation {
	c := takeCensus(&r.Board)
	target := bits.TrailingZeros64(c.present &^ 1)
	return c.position(uint8(target)).Formation
}

const (
	// untidyWorth is about how often the search recovers from a held tile out of its place.
	untidyWorth = Sure / 4 * 3
	// spareSum is how far past the target the free tiles may add up. Few games are won beyond it,
	// and that part would double the table.
	spareSum = 48
	// settledTarget is a 64. Most that can go wrong after a merge does so before another 64 is built.
	settledTarget = 6
)

func (r *Recipe) table() *table {
	f := r.formation()
	whole := newBoundedTable(f)
	f.target = settledTarget
	sequel := newBoundedTable(f)
	whole.worth = func(merge outcome) Chance {
		left := merge.free()
		switch {
		case merge.untidy() || 2*left.halfSum() >= 1<<settledTarget:
			return untidyWorth
		case r.Last:
			return Sure
		}
		settles := uint64(sequel.chance(outcome(left)))
		return untidyWorth + Chance(uint64(Sure-untidyWorth)*settles/uint64(Sure))
	}
	return whole
}

func newBoundedTable(f Formation) *table {
	t := newTable(f, twenty48.StandardOdds)
	t.layers = t.layers[:(1<<f.target+spareSum)/2+1]
	return t
}

// starts returns positions such as a merge leaves: a few small tiles, pushed about, and a new one.
func (t *table) starts(count int) []freeTiles {
	const fewestTiles, mostTiles, mostPushes = 3, 9, 3
	exponents := []freeTiles{1, 1, 1, 1, 2, 2, 2, 3, 3, 4}
	random := rand.New(rand.NewPCG(1, 2048))
	var all []freeTiles
	for len(all) < count {
		var free freeTiles
		for range fewestTiles + random.IntN(mostTiles-fewestTiles+1) {
			free |= t.someEmpty(free, random) * exponents[random.IntN(len(exponents))]
		}
		for range mostPushes {
			if after := t.outcomes(free)[random.IntN(4)]; after < broke {
				free = after.free()
			}
		}
		free |= t.someEmpty(free, random) * exponents[random.IntN(len(exponents)/2)]
		if free.halfSum() < len(t.layers) {
			all = append(all, free)
		}
	}
	return all
}

// someEmpty returns a 2 in one of the empty cells, or nothing if there is none.
func (m *mover) someEmpty(free freeTiles, random *rand.Rand) freeTiles {
	empties := m.empties(free)
	for range random.IntN(max(1, bits.OnesCount64(uint64(empties)))) {
		empties &= empties - 1
	}
	return empties & -empties
}
