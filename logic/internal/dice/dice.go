// Package dice is the only source of chance in a game.
//
// Saved games are replayed from their seeds, so nothing here may ever change.
// That is why draws are cut to size here and not by rand.Rand, whose methods are free to.
package dice

import (
	"math/bits"
	"math/rand/v2"
)

// stream fills the half of the generator's state that the seed leaves: "Tilewise" in ASCII.
const stream = 0x54696c6577697365

// Dice is a PCG-DXSM generator. A copy rolls the same numbers as its original.
type Dice struct {
	pcg rand.PCG
}

// New returns the dice for a seed.
func New(seed uint64) Dice {
	return Dice{*rand.NewPCG(seed, stream)}
}

// Pick returns a number from 0 to n-1, using one draw.
func (d *Dice) Pick(n int) int {
	high, _ := bits.Mul64(d.pcg.Uint64(), uint64(n))
	return int(high)
}

// Chance returns true with probability p, using one draw. Both sides of the
// comparison are exact in a float64, so all processors agree.
func (d *Dice) Chance(p float64) bool {
	return float64(d.pcg.Uint64()>>11) < p*(1<<53)
}
