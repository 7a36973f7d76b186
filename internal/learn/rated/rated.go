// Package rated has the built-in puzzles that have a rating: the player's own rating, which picks the next one,
// and the five of each date.
package rated

import (
	"sync"

	"tilewise/internal/base/pause"
	"tilewise/internal/learn/puzzle"
	"tilewise/logic/bank"
	"tilewise/logic/grid"
	"tilewise/logic/habit"
	"tilewise/logic/twenty48"
	"tilewise/resources"
)

// Lesson is what the progress keeps answers under, apart from those to a date's puzzles.
const Lesson = "rated"

// Puzzle is written in home zero, and never changes.
type Puzzle struct {
	puzzle.Puzzle
	Answer grid.Direction
	// Habits are those that would have found the answer.
	Habits habit.Set
	Rating int
	// Task is its name in the progress, and Tile its largest.
	Task string
	Tile int64
}

// All returns the bank.
var All = sync.OnceValue(func() (all []*Puzzle) {
	mined, err := bank.Decode(resources.Puzzles)
	if err != nil {
		panic(err) // The file is embedded, and any test would meet this.
	}
	for _, p := range mined {
		pause.Offer()
		asked := puzzle.Puzzle{Board: p.Board(), Fault: p.Fault}
		top := twenty48.TopTile(asked.Board.Grid())
		all = append(all, &Puzzle{asked, p.Answer, p.Habits, int(p.Rating), asked.String(), top})
	}
	return all
})

var byTask = sync.OnceValue(func() map[string]*Puzzle {
	puzzles := make(map[string]*Puzzle, len(All()))
	for _, p := range All() {
		puzzles[p.Task] = p
	}
	return puzzles
})

// Shown is a puzzle as it is put to a player.
type Shown struct {
	*Puzzle
	Home puzzle.Home
}
