// Package habit has the habits of 2048: rules of one sentence, which a player can follow by eye. Each strikes
// out some of the legal moves, and leaves the player to choose among the rest.
package habit

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"tilewise/logic/grid"
)

// Habit is one rule.
type Habit uint8

// The habits. Where two clash, the earlier one decides. marks.go says exactly what each asks.
const (
	// Room leaves merges to make on a crowded board, wherever the new tile lands.
	Room Habit = iota
	// Hold keeps the largest tile in its corner with its large neighbours, or brings it back.
	Hold
	// Spare leaves a move that keeps the corner, wherever the new tile lands.
	Spare
	// Three never pushes away from the edge with the large tiles.
	Three
	// Chain makes the longest run of ever smaller tiles from the largest, in a corner.
	Chain
	// Merge brings on the largest merge that is in sight.
	Merge
	// Edge keeps large tiles out of the middle.
	Edge
	// Trap walls in as few tiles as it can.
	Trap

	// Count is how many there are.
	Count
)

// names are in saved progress and in scripts, so they must not change.
var names = [Count]string{"room", "hold", "spare", "three", "chain", "merge", "edge", "trap"}

func (h Habit) String() string { return names[h] }

// Parse returns the habit of a name, in any letter case.
func Parse(name string) (Habit, error) {
	index := slices.Index(names[:], strings.ToLower(strings.TrimSpace(name)))
	if index < 0 {
		return 0, fmt.Errorf("%.20q is not a habit: use %s", name, strings.Join(names[:], ", "))
	}
	return Habit(index), nil
}

// Set is some habits.
type Set uint8

// All has every habit.
const All Set = 1<<Count - 1

// SetOf returns a set of these habits.
func SetOf(habits ...Habit) (set Set) {
	for _, h := range habits {
		set |= 1 << h
	}
	return set
}

// Has reports whether a habit is in the set.
func (s Set) Has(h Habit) bool { return s&(1<<h) != 0 }

// Count returns how many there are.
func (s Set) Count() int { return bits.OnesCount8(uint8(s)) }

// Before returns those of the set that decide before a habit does.
func (s Set) Before(h Habit) Set { return s & (1<<h - 1) }

// Each yields the habits in the order in which they decide.
func (s Set) Each(yield func(Habit) bool) {
	for s != 0 && yield(Habit(bits.TrailingZeros8(uint8(s)))) {
		s &= s - 1
	}
}

// Proven returns the habits that are known to help on a board with so many cells a side. On the larger ones, those
// of order harm as many players as they help.
func Proven(size int) Set {
	if size == 4 {
		return All
	}
	return SetOf(Room, Merge)
}

// Moves is some directions.
type Moves uint8

// Has reports whether a direction is among them.
func (m Moves) Has(dir grid.Direction) bool { return m&(1<<dir) != 0 }

// With returns them and one more.
func (m Moves) With(dir grid.Direction) Moves { return m | 1<<dir }

// Without returns all of them but one.
func (m Moves) Without(dir grid.Direction) Moves { return m &^ (1 << dir) }

// Count returns how many there are.
func (m Moves) Count() int { return bits.OnesCount8(uint8(m)) }

// First returns the lowest direction. There must be one.
func (m Moves) First() grid.Direction { return grid.Direction(bits.TrailingZeros8(uint8(m))) }

// Each yields the directions.
func (m Moves) Each(yield func(grid.Direction) bool) {
	for m != 0 && yield(m.First()) {
		m &= m - 1
	}
}
