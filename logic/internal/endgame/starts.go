package endgame

import (
	"cmp"
	"math/bits"
	"math/rand/v2"
	"slices"
)

// starts returns positions such as a good merge leaves. The riskiest of those that are drawn are left out, as they
// would soon force a held tile to move.
func (w *Whole) starts(count int) []freeTiles {
	random := rand.New(rand.NewPCG(1, 2048))
	drawn, risks := make([]freeTiles, count+count/5), map[freeTiles]risk{}
	for i := range drawn {
		drawn[i] = w.drawStart(w.drawLock(random), random)
		risks[drawn[i]] = w.leastRisk(drawn[i])
	}
	slices.SortStableFunc(drawn, func(a, b freeTiles) int { return cmp.Compare(risks[a], risks[b]) })
	return drawn[:count]
}

func (w *Whole) leastRisk(free freeTiles) risk {
	least := lost
	for _, after := range w.outcomes(free) {
		if after.keepsFormation(free) {
			least = min(least, w.risk(after))
		}
	}
	return least
}

// drawLock often returns a 32 or a 64 in the first free cell. The network likes to end its top row with one, so
// that the row cannot slide, and that tile is still there when it comes into an open formation.
func (w *Whole) drawLock(random *rand.Rand) freeTiles {
	if w.formation.holdsTarget() {
		return 0
	}
	locks := []freeTiles{0, 0, 5, 6, 6}
	return locks[random.IntN(len(locks))]
}

// drawStart adds a few small tiles, pushes them about, and deals a new one.
func (m *mover) drawStart(free freeTiles, random *rand.Rand) freeTiles {
	const fewestTiles, mostTiles, mostPushes = 3, 9, 3
	exponents := []freeTiles{1, 1, 1, 1, 2, 2, 2, 3, 3, 4}
	for range fewestTiles + random.IntN(mostTiles-fewestTiles+1) {
		free |= m.someEmpty(free, random) * exponents[random.IntN(len(exponents))]
	}
	for range mostPushes {
		if after := m.outcomes(free)[random.IntN(4)]; after < broke {
			free = after.free()
		}
	}
	return free | m.someEmpty(free, random)*exponents[random.IntN(len(exponents)/2)]
}

// someEmpty returns a 2 in one of the empty cells, or nothing if there is none.
func (m *mover) someEmpty(free freeTiles, random *rand.Rand) freeTiles {
	empties := m.empties(free)
	for range random.IntN(max(1, bits.OnesCount64(uint64(empties)))) {
		empties &= empties - 1
	}
	return empties & -empties
}
