package progress

import (
	"slices"
	"time"

	"tilewise/internal/learn/puzzle"
	"tilewise/logic/twenty48"
)

// waits are the days until a missed puzzle comes back. It is due a day after the miss, three days after it
// is then solved, and a week after it is solved again. A miss starts it over.
var waits = [...]int{1, 3, 7}

// standing is where a puzzle is in its schedule.
type standing struct {
	// step is an index of waits, or past their end once the puzzle is learned.
	step int
	due  time.Time
}

func (s standing) isLearned() bool { return s.step == len(waits) }

// after returns the standing after an attempt. It counts days on the calendar, so a puzzle that was missed
// one evening is there all the next day.
func (s standing) after(attempt Attempt, zone *time.Location) standing {
	switch {
	case !attempt.Solved:
		s.step = 0
	case s.isLearned() || attempt.At.Before(s.due):
		return s // Solving a puzzle that was not due proves nothing.
	default:
		s.step++
	}
	if !s.isLearned() {
		year, month, day := attempt.At.In(zone).Date()
		s.due = time.Date(year, month, day+waits[s.step], 0, 0, 0, 0, zone)
	}
	return s
}

// Schedule is the player's own puzzles at one moment.
type Schedule struct {
	// Returning were missed before, and Fresh have never been tried. Both are due.
	Returning, Fresh []puzzle.Puzzle
}

// Due returns all that are due.
func (s Schedule) Due() puzzle.Set {
	return puzzle.Set{
		Puzzles:    slices.Concat(s.Returning, s.Fresh),
		Returning:  len(s.Returning),
		FourChance: twenty48.StandardFourChance,
		IsOwn:      true,
	}
}

// Schedule says which puzzles are due now. The fresh ones come from recent, which has those of the latest
// games. The returning ones come from the log alone, so they outlive their games.
func (l Log) Schedule(recent []puzzle.Puzzle, now time.Time) (schedule Schedule) {
	standings, tasks := l.standings(now.Location())
	for _, task := range tasks {
		if s := standings[task]; s.isLearned() || s.due.After(now) {
			continue
		}
		if missed, err := puzzle.Parse(task); err == nil {
			schedule.Returning = append(schedule.Returning, missed)
		}
	}
	for _, p := range recent {
		_, wasTried := standings[p.String()]
		if !wasTried && !slices.Contains(schedule.Fresh, p) {
			schedule.Fresh = append(schedule.Fresh, p)
		}
	}
	return schedule
}

// standings replays the attempts at the player's own puzzles. The tasks are in the order of their first try.
func (l Log) standings(zone *time.Location) (standings map[string]standing, tasks []string) {
	standings = map[string]standing{}
	for _, attempt := range l {
		if attempt.Lesson != "" {
			continue
		}
		was, wasTried := standings[attempt.Task]
		if !wasTried {
			was.step = len(waits) // A puzzle counts as learned until it is missed.
			tasks = append(tasks, attempt.Task)
		}
		standings[attempt.Task] = was.after(attempt, zone)
	}
	return standings, tasks
}
