package rated

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"tilewise/internal/learn/progress"
	"tilewise/internal/learn/puzzle"
	"tilewise/internal/levels"
	"tilewise/logic/habit"
)

// A date's puzzles are the same for everyone, in every release. So nothing here may ever change, nor may the
// bank's puzzles up to largestDaily. More of those would need a file of their own.

const (
	// DayLength is how many puzzles a date has.
	DayLength = 5
	// largestDaily leaves out the boards that most players have never seen.
	largestDaily = 2048
	// stride is a prime beyond any band's length, so that all of a band is asked before any comes again.
	stride = 7919
)

// bands are what each of a date's puzzles is drawn from. They grow harder, and only two are about a full board,
// as those take the most counting.
var bands = sync.OnceValue(func() [DayLength][]*Puzzle {
	open, full := bandsOf(3, false), bandsOf(2, true)
	return [...][]*Puzzle{open[0], full[0], open[1], full[1], open[2]}
})

// bandsOf parts the puzzles that are about a full board, or the others, by their ratings.
func bandsOf(count int, areFull bool) [][]*Puzzle {
	pool := slices.DeleteFunc(slices.Clone(All()), func(p *Puzzle) bool {
		return p.Tile > largestDaily || p.Habits.Has(habit.Room) != areFull
	})
	slices.SortStableFunc(pool, func(a, b *Puzzle) int { return cmp.Compare(a.Rating, b.Rating) })
	return slices.Collect(slices.Chunk(pool, len(pool)/count))
}

// OfDate returns the puzzles of a day on the player's own calendar, one from each band.
func OfDate(day time.Time) (puzzles [DayLength]Shown) {
	const daySeconds = 24 * 60 * 60
	year, month, date := day.Date()
	firstDay := time.Date(0, time.January, 1, 0, 0, 0, 0, time.UTC)
	days := (time.Date(year, month, date, 0, 0, 0, 0, time.UTC).Unix() - firstDay.Unix()) / daySeconds
	for i, band := range bands() {
		// Every other one is mirrored, so that no direction is the usual answer.
		home := puzzle.Home((days+int64(i))%2) * puzzle.InColumn
		puzzles[i] = Shown{band[days*stride%int64(len(band))], home}
	}
	return puzzles
}

// DayLesson returns what the progress keeps the answers to a date's puzzles under.
func DayLesson(day time.Time) string { return progress.DayLesson(levels.DailyID(day)) }

// ResultOn returns how each of a date's puzzles went at its first try.
func ResultOn(day time.Time, log progress.Log) puzzle.Results {
	puzzles, lesson := OfDate(day), DayLesson(day)
	results := make(puzzle.Results, DayLength)
	for _, attempt := range log {
		if attempt.Lesson != lesson {
			continue
		}
		i := slices.IndexFunc(puzzles[:], func(p Shown) bool { return p.Task == attempt.Task })
		if i >= 0 && results[i] == puzzle.Open {
			results[i] = puzzle.ResultOf(attempt.Solved)
		}
	}
	return results
}

// LeftOn counts a date's puzzles that have no answer yet. It is for the start, and does not load the bank.
func LeftOn(day time.Time, log progress.Log) int {
	lesson, answered := DayLesson(day), map[string]bool{}
	for _, attempt := range log {
		if attempt.Lesson == lesson {
			answered[attempt.Task] = true
		}
	}
	return max(0, DayLength-len(answered))
}
