package twenty48

import "math"

// Odds is how many of WholeOdds new tiles are 4s. The searches weigh tiles by whole numbers, so that
// their sums do not depend on the order of the cells.
type Odds int64

const (
	// WholeOdds is what the weights of a 2 and a 4 add up to.
	WholeOdds = 10_000
	// StandardOdds are those of the usual game.
	StandardOdds Odds = StandardFourChance * WholeOdds
)

// OddsOf returns the odds for the chance of a 4, which is from 0 to 1.
func OddsOf(fourChance float64) Odds {
	return min(WholeOdds, max(0, Odds(math.Round(fourChance*WholeOdds))))
}

// Twos returns the weight of a 2.
func (o Odds) Twos() int64 { return WholeOdds - int64(o) }

// Fours returns the weight of a 4.
func (o Odds) Fours() int64 { return int64(o) }

// FourChance is the reverse of OddsOf.
func (o Odds) FourChance() float64 { return float64(o) / WholeOdds }
