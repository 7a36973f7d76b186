// Package progress is what a player has answered in Learn, and which puzzles that makes due.
package progress

import (
	"cmp"
	"slices"
	"strconv"
	"time"
)

// Attempt is a first try at a task. It never changes.
type Attempt struct {
	At time.Time `json:"at"`
	// Lesson is "" for a puzzle from the player's own games.
	Lesson string `json:"lesson,omitempty"`
	// Task is the text of a puzzle, or of a board to play out.
	Task   string `json:"task"`
	Solved bool   `json:"solved"`
}

func (a Attempt) compare(b Attempt) int {
	if order := a.At.Compare(b.At); order != 0 {
		return order
	}
	return cmp.Or(
		cmp.Compare(a.Lesson, b.Lesson),
		cmp.Compare(a.Task, b.Task),
		cmp.Compare(strconv.FormatBool(a.Solved), strconv.FormatBool(b.Solved)),
	)
}

// Log is a set of attempts, the earliest first. It only ever grows, so two copies merge in any order.
type Log []Attempt

// With returns a new log that has these attempts too.
func (l Log) With(attempts ...Attempt) Log {
	merged := slices.Concat(l, attempts)
	slices.SortFunc(merged, Attempt.compare)
	return slices.CompactFunc(merged, func(a, b Attempt) bool { return a.compare(b) == 0 })
}

// HasSolved reports whether a lesson's task was ever solved at a first try.
func (l Log) HasSolved(lesson, task string) bool {
	solves := func(a Attempt) bool { return a.Solved && a.Lesson == lesson && a.Task == task }
	return slices.ContainsFunc(l, solves)
}
