// Package lesson has the built-in lessons of 2048.
package lesson

import (
	"fmt"
	"io/fs"
	"slices"
	"sync"

	"tilewise/internal/learn/puzzle"
	"tilewise/logic/given"
	"tilewise/logic/grid"
	"tilewise/logic/habit"
	"tilewise/logic/review"
	"tilewise/logic/twenty48"
	"tilewise/resources"
)

// Lesson teaches one idea. All its boards are written in home zero: see puzzle.Home.
type Lesson struct {
	// Name is stable, as progress and scripts go by it.
	Name string
	// These are the IDs of its messages. Idea goes with the Demo, and Ask with each position.
	Title, Idea, Ask string
	// IsBasic is true of a lesson with small tiles, whose positions go by the corner and its Habits, and not by
	// the chance that a move loses. Habits has the one that it is named for, or none.
	IsBasic bool
	Habits  habit.Set
	// Reasons are those of the faults in its positions. A player who makes one of Remedies is sent here.
	Reasons, Remedies []review.Reason
	Demo              Demo
	Positions         []Position
	// Finale is nil unless it ends by playing a position out.
	Finale *Finale
	// former are the tasks that it had in an earlier release, if those were others.
	former []string
}

// Position is a puzzle with what the coach must say of it: the one right move, and why the fault is one.
type Position struct {
	puzzle.Puzzle
	Answer grid.Direction
	Reason review.Reason
}

// Turned returns the same position, turned or mirrored.
func (p Position) Turned(s grid.Symmetry) Position {
	return Position{p.Puzzle.Turned(s), s.Direction(p.Answer), p.Reason}
}

// All returns the lessons, in the order in which they are best taken.
var All = sync.OnceValue(func() (all []*Lesson) {
	paths, _ := fs.Glob(resources.Lessons, "lessons/*.yaml")
	for _, path := range paths {
		text, _ := resources.Lessons.ReadFile(path)
		lesson, err := decode(text)
		if err != nil {
			panic(fmt.Errorf("%s: %w", path, err)) // The files are embedded, and any test would meet this.
		}
		all = append(all, lesson)
	}
	return all
})

// Named returns the lesson of a name, or nil.
func Named(name string) *Lesson { return first(func(l *Lesson) bool { return l.Name == name }) }

// HabitTitle returns the ID of a habit's title. A lesson that has the habit's name has that title too.
func HabitTitle(h habit.Habit) string { return "habit." + h.String() + ".title" }

// For returns the lesson that remedies faults of a reason, or nil for those with none.
func For(reason review.Reason) *Lesson {
	return first(func(l *Lesson) bool { return slices.Contains(l.Remedies, reason) })
}

func first(isWanted func(*Lesson) bool) *Lesson {
	if i := slices.IndexFunc(All(), isWanted); i >= 0 {
		return All()[i]
	}
	return nil
}

// HomeFor returns where a position is shown. That is always the player's corner. Beyond the basic lessons every
// other one is mirrored, so that no direction is the usual answer.
func (l *Lesson) HomeFor(index int, home puzzle.Home) puzzle.Home {
	if l.IsBasic {
		return home
	}
	return home ^ puzzle.Home(index)&puzzle.InColumn
}

var corners = map[puzzle.Home]habit.Corner{
	0:                             habit.BottomLeft,
	puzzle.AtRight:                habit.BottomRight,
	puzzle.AtTop:                  habit.TopLeft,
	puzzle.AtTop | puzzle.AtRight: habit.TopRight,
}

// Watch returns what the coach looks out for in the lesson.
func (l *Lesson) Watch(home puzzle.Home) review.Watch {
	return review.Watch{Habits: l.Habits, Corner: corners[home&^puzzle.InColumn]}
}

// Demo shows an idea in a few moves, which the player is led through.
type Demo struct {
	Board twenty48.Board
	Turns []given.Turn
	// Rings mark the cells to watch.
	Rings []grid.Cell
}

// Turned returns the same demo, turned or mirrored.
func (d Demo) Turned(s grid.Symmetry) Demo {
	board := d.Board.Grid()
	turned := Demo{Board: twenty48.BoardOf(s.Board(board))}
	for _, turn := range d.Turns {
		turn.Dir, turn.At = s.Direction(turn.Dir), s.Cell(turn.At, board.Rows)
		turned.Turns = append(turned.Turns, turn)
	}
	for _, cell := range d.Rings {
		turned.Rings = append(turned.Rings, s.Cell(cell, board.Rows))
	}
	return turned
}

// Line returns its moves, for a board to show.
func (d Demo) Line() (line []*grid.Transition) {
	board := d.Board
	for _, turn := range d.Turns {
		line = append(line, turn.Transition(board))
		board, _, _ = turn.Play(board)
	}
	return line
}
