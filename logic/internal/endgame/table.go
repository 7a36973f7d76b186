package endgame

import (
	"math/bits"
	"slices"

	"tilewise/internal/base/pause"
	"tilewise/logic/grid"
	"tilewise/logic/twenty48"
)

// Chance is from 0 to Sure. It is a whole number, so that mirrored boards get exactly equal chances.
type Chance uint32

// Sure is the chance of what cannot fail.
const Sure Chance = 1 << 23

// Chances say how each direction fares.
type Chances struct {
	// Known is never true of a direction that is blocked, or that shifts a held tile without making the merge.
	Known [4]bool
	// Of is 0 for the others.
	Of [4]Chance
}

// Best returns the highest chance.
func (c *Chances) Best() Chance { return max(c.Of[0], c.Of[1], c.Of[2], c.Of[3]) }

// Favourite returns the first direction that has it.
func (c *Chances) Favourite() grid.Direction { return grid.Direction(slices.Index(c.Of[:], c.Best())) }

// table is expectimax to the very end, which remembers every position that it has met. A chance
// depends on its position alone, so what was asked before changes only how long an answer takes.
type table struct {
	mover
	odds twenty48.Odds
	// layers go by half the sum of the free tiles.
	layers []layer
	bytes  int
}

// emptyTableBytes is about the most that a table takes before it holds any position.
const emptyTableBytes = 1 << 18

// positionsPerPause is about a millisecond of work in a browser.
const positionsPerPause = 32

func newTable(f Formation, odds twenty48.Odds) *table {
	return &table{mover: newMover(f), odds: odds, layers: make([]layer, f.sums()), bytes: emptyTableBytes}
}

func (t *table) chances(p *Position) Chances {
	return t.chancesBy(p, func(after outcome) (Chance, bool) { return t.chance(after), true })
}

// chance is that of an outcome that keeps the formation.
func (t *table) chance(after outcome) Chance {
	const noPosition = ^freeTiles(0)
	return t.best(noPosition, after.free().halfSum(), [4]outcome{after, broke, broke, broke})
}

// best returns the chance after the best of a position's pushes.
func (t *table) best(free freeTiles, halfSum int, outcomes [4]outcome) (chance Chance) {
	if outcomes[0]|outcomes[1]|outcomes[2]|outcomes[3] >= merged {
		return Sure
	}
	if halfSum >= len(t.layers) {
		return 0
	}
	l := &t.layers[halfSum]
	for _, after := range &outcomes {
		if after >= broke || freeTiles(after) == free {
			continue
		}
		if l.crowded() {
			t.bytes += slotBytes * l.grow()
		}
		// Working out a chance fills only later layers, so the slot stays where it is.
		s := l.find(freeTiles(after))
		if *s == 0 {
			*s = newSlot(freeTiles(after), t.expect(freeTiles(after), halfSum))
			if l.used++; l.used%positionsPerPause == 0 {
				pause.Offer()
			}
		}
		chance = max(chance, s.chance())
	}
	return chance
}

// expect averages over the new tiles of a position that has just moved.
func (t *table) expect(free freeTiles, halfSum int) Chance {
	rows, columns := t.rows.numbers(free), t.columns.numbers(free)
	across, along := t.rows.push(rows), t.columns.push(columns)
	weights := [...]int64{1: t.odds.Twos(), 2: t.odds.Fours()}
	var sum, total int64
	for empties := t.empties(free); empties != 0; empties &= empties - 1 {
		shift := bits.TrailingZeros64(uint64(empties))
		for tile := uint16(1); tile <= 2; tile++ {
			if weights[tile] == 0 {
				continue
			}
			h := t.rows.pushWith(across, rows, shift/4, tile)
			v := t.columns.pushWith(along, columns, shift/4, tile)
			next := free | freeTiles(tile)<<shift
			chance := t.best(next, halfSum+int(tile), [4]outcome{h.first, h.last, v.first, v.last})
			sum += weights[tile] * int64(chance)
		}
		total += twenty48.WholeOdds
	}
	return Chance((sum + total/2) / total)
}
