// Package survival computes exactly how often a player who wants nothing else lives through the next few
// tiles. No estimate of a longer way can be higher, so the solver and the coach both hold theirs to it.
package survival

import (
	"tilewise/internal/base/pause"
	"tilewise/logic/internal/wideboard"
	"tilewise/logic/twenty48"
)

// Horizon is the most new tiles that are looked past.
const Horizon = 5

// Chance is a whole number, so that a mirrored board gets the very same one. It is rounded down.
type Chance int64

// Sure is the chance of what cannot fail.
const Sure Chance = 1 << 40

// Share returns the chance from 0 to 1.
func (c Chance) Share() float64 { return float64(c) / float64(Sure) }

// Search is for one goroutine.
type Search struct {
	wideboard.Rules
	weights [2]int64
	// goal is the exponent of a tile that counts as living on, or 0.
	goal   uint8
	cache  [1 << 11]cached
	frames [Horizon + 1]frame
	// twosOnly is nil until it is needed.
	twosOnly *Search
}

type cached struct {
	board       wideboard.Board
	tiles, goal uint8
	chance      Chance
}

type frame struct {
	spawns  []wideboard.Board
	options [4]wideboard.Board
}

// New returns a search for boards of one size.
func New(size int, odds twenty48.Odds) *Search {
	return &Search{Rules: wideboard.Rules{Size: size}, weights: [2]int64{odds.Twos(), odds.Fours()}}
}

// Through returns the chance that a board which has moved still has a move after each of so many new tiles.
func (s *Search) Through(after wideboard.Board, tiles int) Chance {
	return s.ThroughOrTo(after, tiles, 0)
}

// ThroughOrTo is Through for a player who is as content to make the tile of some exponent, and then die.
func (s *Search) ThroughOrTo(after wideboard.Board, tiles int, goal uint8) Chance {
	const largestNewTile = 4
	s.goal = goal
	if goal != 0 && after.Sum()+int64(largestNewTile*tiles) < 1<<goal {
		s.goal = 0 // It is out of reach, and costs time to look for.
	}
	if s.room(&after) > tiles {
		return Sure
	}
	return s.average(&after, tiles, 0)
}

// AllTwos returns the chance that every new tile up to the horizon is a 2.
func (s *Search) AllTwos() Chance {
	chance := Sure
	for range Horizon {
		chance = chance * Chance(s.weights[0]) / twenty48.WholeOdds
	}
	return chance
}

// IsSafeFromTwos reports whether a board is sure to live to the horizon if only 2s come. Its chance is then
// at least AllTwos, which takes far less work to show than the chance itself.
func (s *Search) IsSafeFromTwos(after wideboard.Board) bool {
	if s.twosOnly == nil {
		s.twosOnly = New(s.Size, twenty48.OddsOf(0))
	}
	return s.twosOnly.Through(after, Horizon) == Sure
}

// LongestLife returns the most new tiles, up to the horizon, that the best play lives through with the best luck.
func (s *Search) LongestLife(after wideboard.Board) int { return s.longestLife(&after, Horizon) }

func (s *Search) longestLife(after *wideboard.Board, most int) (longest int) {
	if after.Empties(s.Size) > most {
		return most
	}
	f := &s.frames[most]
	f.spawns = s.Spawns(*after, f.spawns[:0])
	for i := 0; i < len(f.spawns) && longest < most; i++ {
		if s.weights[i%2] == 0 {
			continue
		}
		s.Push(f.spawns[i], &f.options)
		for dir := range f.options {
			if next := &f.options[dir]; !next.Equal(&f.spawns[i]) && longest < most {
				longest = max(longest, 1+s.longestLife(next, most-1))
			}
		}
	}
	return longest
}

// room returns how many new tiles a board can take for sure, with the last of them filling it. Each takes one
// cell, and each merge gives one back.
func (s *Search) room(after *wideboard.Board) int {
	if s.goal != 0 && after.Reaches(s.goal) {
		return Horizon + 1
	}
	return after.Empties(s.Size) + after.Runs(s.Size)
}

// average weighs the new tiles. It gives up, with 0, once it cannot get above a chance that is to be beaten.
func (s *Search) average(after *wideboard.Board, tiles int, toBeat Chance) Chance {
	entry := &s.cache[(s.Hash(*after)+uint64(tiles))%uint64(len(s.cache))]
	if entry.tiles == uint8(tiles) && entry.goal == s.goal && entry.board.Equal(after) {
		return entry.chance
	}
	if tiles > 2 {
		pause.Offer()
	}
	f := &s.frames[tiles]
	f.spawns = s.Spawns(*after, f.spawns[:0])
	whole := twenty48.WholeOdds * int64(len(f.spawns)/2)
	left := whole * int64(Sure)
	for i := range f.spawns {
		weight := s.weights[i%2]
		if weight == 0 {
			continue
		}
		left -= weight * int64(Sure-s.best(&f.spawns[i], tiles-1, &f.options))
		if left < whole*int64(toBeat) {
			return 0
		}
	}
	*entry = cached{*after, uint8(tiles), s.goal, Chance(left / whole)}
	return entry.chance
}

// best returns the chance after the safest move, or 0 if there is none. It tries the roomiest first, as one
// that is sure spares the rest.
func (s *Search) best(b *wideboard.Board, tiles int, options *[4]wideboard.Board) (best Chance) {
	if s.room(b) > tiles {
		return Sure
	}
	if tiles == 0 {
		return 0 // It is full, and has no pair.
	}
	s.Push(*b, options)
	var rooms [4]int
	for dir := range options {
		if after := &options[dir]; !after.Equal(b) {
			rooms[dir] = s.room(after)
		}
		if rooms[dir] > tiles {
			return Sure
		}
	}
	for room := tiles; room > 0; room-- {
		for dir := range options {
			if rooms[dir] == room && best < Sure {
				best = max(best, s.average(&options[dir], tiles, best))
			}
		}
	}
	return best
}
