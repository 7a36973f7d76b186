package lesson

import (
	"slices"

	"tilewise/internal/learn/progress"
	"tilewise/internal/learn/puzzle"
)

// Tasks returns what the progress calls each position, and then the finale.
func (l *Lesson) Tasks() (tasks []string) {
	for _, position := range l.Positions {
		tasks = append(tasks, position.String())
	}
	if l.Finale != nil {
		tasks = append(tasks, l.Finale.Board.String())
	}
	return tasks
}

// Results says of each task whether it is solved, or still open. A former task stands for the one that has its
// place, and all of them together for the whole lesson.
func (l *Lesson) Results(log progress.Log) (results puzzle.Results) {
	solved := map[string]bool{}
	for _, attempt := range log {
		if attempt.Solved && attempt.Lesson == l.Name {
			solved[attempt.Task] = true
		}
	}
	isOpen := func(task string) bool { return !solved[task] }
	wasFinished := l.former != nil && !slices.ContainsFunc(l.former, isOpen)
	for i, task := range l.Tasks() {
		wasSolved := wasFinished || i < len(l.former) && solved[l.former[i]]
		if solved[task] || wasSolved {
			results = append(results, puzzle.Solved)
		} else {
			results = append(results, puzzle.Open)
		}
	}
	return results
}

// IsFinished reports whether the player has solved all its tasks.
func (l *Lesson) IsFinished(log progress.Log) bool { return l.Results(log).Count(puzzle.Open) == 0 }

// Next returns the first unfinished lesson after this one, or nil.
func (l *Lesson) Next(log progress.Log) *Lesson {
	for _, later := range All()[slices.Index(All(), l)+1:] {
		if !later.IsFinished(log) {
			return later
		}
	}
	return nil
}
