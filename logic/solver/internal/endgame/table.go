package endgame

import (
	"math/bits"

	"tilewise/logic/grid"
	"tilewise/logic/solver/internal/odds"
)

// Chance is from 0 to Sure. It is a whole number, so that mirrored boards get exactly equal chances.
type Chance uint32

// Sure is the chance of what cannot fail.
const Sure Chance = 1 << 24

// Chances say how each direction fares.
type Chances struct {
	// Holds is true of a legal direction that shifts no held tile, or makes the merge.
	Holds [4]bool
	// Of is 0 for the others.
	Of [4]Chance
}

// Best returns the highest chance.
func (c *Chances) Best() Chance { return max(c.Of[0], c.Of[1], c.Of[2], c.Of[3]) }

// table is expectimax to the very end, which remembers every position that it has met. A chance
// depends on its position alone, so what was asked before changes only how long an answer takes.
type table struct {
	odds          odds.Odds
	rows, columns *lines
	// twos has a 2 in every free cell.
	twos freeTiles
	// layers go by half the sum of the free tiles.
	layers []layer
	bytes  int
}

// emptyTableBytes is about the most that a table takes before it holds any position.
const emptyTableBytes = 1 << 18

func newTable(f Formation, o odds.Odds) *table {
	freeCount := cells - bits.OnesCount16(f.held)
	return &table{
		odds:    o,
		rows:    newLines(f, 1, side),
		columns: newLines(f, side, 1),
		twos:    0x1111_1111 >> (4 * (mostFree - freeCount)),
		layers:  make([]layer, freeCount<<f.target/2+1),
		bytes:   emptyTableBytes,
	}
}

func (t *table) chances(p *Position) (c Chances) {
	for dir, after := range t.outcomes(p) {
		if after >= merged || after < broke && freeTiles(after) != p.free {
			c.Holds[dir] = true
			c.Of[dir] = t.best(p.free, p.free.halfSum(), [4]outcome{after, broke, broke, broke})
		}
	}
	return c
}

// outcomes returns the pushes of a position, by the directions of its board.
func (t *table) outcomes(p *Position) (onBoard [4]outcome) {
	across := t.rows.push(t.rows.numbers(p.free))
	along := t.columns.push(t.columns.numbers(p.free))
	inTable := [...]outcome{
		grid.Up: along.first, grid.Down: along.last,
		grid.Left: across.first, grid.Right: across.last,
	}
	for dir, turned := range p.turned {
		onBoard[dir] = inTable[turned]
	}
	return onBoard
}

func (free freeTiles) halfSum() (sum int) {
	for ; free != 0; free >>= 4 {
		sum += 1 << (free & 0xf) / 2
	}
	return sum
}

// best returns the chance after the best of a position's pushes.
func (t *table) best(free freeTiles, halfSum int, outcomes [4]outcome) (chance Chance) {
	if outcomes[0]|outcomes[1]|outcomes[2]|outcomes[3] >= merged {
		return Sure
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
		if s.stored == 0 {
			*s = slot{freeTiles(after), t.expect(freeTiles(after), halfSum) + 1}
			l.used++
		}
		chance = max(chance, s.stored-1)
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
		shift := bits.TrailingZeros32(uint32(empties))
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
		total += odds.Whole
	}
	return Chance((sum + total/2) / total)
}

// empties returns a 2 for each free cell that is empty.
func (t *table) empties(free freeTiles) freeTiles {
	free |= free >> 2
	return ^(free | free>>1) & t.twos
}
