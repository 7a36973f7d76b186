// Package sound makes the games' sounds, and mixes them in time with the picture.
package sound

import "time"

// Effect is one kind of sound.
type Effect uint8

// The effects.
const (
	// Merge is two tiles that become one.
	Merge Effect = iota
	// Match is a wave of a cascade.
	Match
	// Made is a special that is created.
	Made
	Stripe
	Bomb
	Rainbow
	// Pair is two specials that are swapped together.
	Pair
	// Stone, Cage and Moss are each one that is hit.
	Stone
	Cage
	Moss
	// Fruit is one that is delivered.
	Fruit
	Refused
	Star
	// Win serves every celebration.
	Win
	Loss
	// Right and Wrong are answers to a puzzle.
	Right
	Wrong

	effectCount
)

// Cue is a sound and its time.
type Cue struct {
	Effect Effect
	// Step raises the pitch along a scale. For Merge it is the tile's exponent, for Match the wave from 1,
	// for Star 1 to 3, and for Stripe and Bomb the place in a chain from 0. Past its range it stays put.
	Step int
	// After is how long from now the sound is to be heard.
	After time.Duration
}
