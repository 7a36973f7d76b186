// Package odds weighs a new 2 against a new 4 in whole numbers, so that sums do not depend on their order.
package odds

import "math"

// Odds is how many of Whole new tiles are 4s.
type Odds int64

// Whole is what the two weights add up to.
const Whole = 10_000

// Standard is one 4 in ten.
const Standard Odds = Whole / 10

// Of returns the odds for the chance of a 4, which is from 0 to 1.
func Of(fourChance float64) Odds { return min(Whole, max(0, Odds(math.Round(fourChance*Whole)))) }

// Twos returns the weight of a 2.
func (o Odds) Twos() int64 { return Whole - int64(o) }

// Fours returns the weight of a 4.
func (o Odds) Fours() int64 { return int64(o) }

// FourChance is the reverse of Of.
func (o Odds) FourChance() float64 { return float64(o) / Whole }
