package drill

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"tilewise/internal/learn/progress"
	"tilewise/internal/learn/puzzle"
	"tilewise/logic/twenty48"
)

// A try is saved as an attempt whose task is some words: the drill's name, the chance of best play and the percent
// that was kept. One that is left unfinished adds its moves, its board and its costliest moves.

func (t *Try) task() string {
	kept := t.Kept
	if t.Outcome() == GivenUp {
		kept = 0 // Or one good move would make a perfect try.
	}
	return fmt.Sprintf("%s %.2f %.2f", t.Name, t.Best, 100*kept)
}

// Mark returns the attempt from which a try can go on.
func (t *Try) Mark(now time.Time) progress.Attempt {
	task := fmt.Appendf(nil, "%s %d %s", t.task(), t.Moves, twenty48.BoardOf(t.Board))
	for _, costly := range t.Costliest {
		task = fmt.Appendf(task, " %d %g %s", costly.Number, costly.Points, costly.Puzzle)
	}
	return progress.Attempt{At: now, Lesson: progress.OpenDrillMark, Task: string(task)}
}

// Result returns what is saved of a try that has ended. Its costliest moves count as puzzles that were missed, so
// they come back.
func (t *Try) Result(now time.Time) []progress.Attempt {
	result := progress.Attempt{At: now, Lesson: progress.DrillLesson, Task: t.task()}
	result.Solved = t.Outcome() == Won
	attempts := []progress.Attempt{result}
	for _, costly := range t.Costliest {
		attempts = append(attempts, progress.Attempt{At: now, Task: costly.String()})
	}
	return attempts
}

// Standing is how a player has done at a drill.
type Standing struct {
	Tries, Wins int
	// Best and Kept are the means of those tries, from 0 to 100.
	Best, Kept float64
	// unfinished is the task of a try that was left, or "".
	unfinished string
}

// HasOpenTry reports whether one waits to be gone on with.
func (s Standing) HasOpenTry() bool { return s.unfinished != "" }

// Standings go by the drills' names.
type Standings map[string]Standing

// StandingsIn passes over what it cannot read, which a later version may have written.
func StandingsIn(log progress.Log) Standings {
	standings := Standings{}
	standings.Add(log...)
	return standings
}

// Add takes some more attempts, the earliest first.
func (all Standings) Add(attempts ...progress.Attempt) {
	for _, a := range attempts {
		var name string
		var best, kept float64
		if a.Lesson != progress.DrillLesson && a.Lesson != progress.OpenDrillMark {
			continue
		}
		_, err := fmt.Sscan(a.Task, &name, &best, &kept)
		if err != nil || !isPercent(best) || !isPercent(kept) {
			continue
		}
		s := all[name]
		if s.unfinished = a.Task; a.Lesson == progress.DrillLesson {
			s = s.after(a.Solved, best, kept)
		}
		all[name] = s
	}
}

func isPercent(figure float64) bool { return figure >= 0 && figure <= 100 }

func (s Standing) after(isWon bool, best, kept float64) Standing {
	s.unfinished = ""
	s.Tries++
	if isWon {
		s.Wins++
	}
	s.Best += (best - s.Best) / float64(s.Tries)
	s.Kept += (kept - s.Kept) / float64(s.Tries)
	return s
}

// OwnAmong returns those of the kept positions that a table may know, and then any others that have a try open.
func (all Standings) OwnAmong(kept []progress.Position) []progress.Position {
	own := slices.DeleteFunc(kept, func(p progress.Position) bool { return !MayBeKnown(p.Board) })
	for _, name := range slices.Sorted(maps.Keys(all)) {
		board, err := twenty48.ReadBoard(name)
		isIt := func(p progress.Position) bool { return p.Board == board.Grid() }
		if err == nil && !slices.ContainsFunc(own, isIt) && all[name].HasOpenTry() {
			own = append(own, progress.Position{Board: board.Grid()})
		}
	}
	return own
}

// Resume returns the try that was left unfinished, or nil.
func (d *Drill) Resume(standing Standing) *Try {
	var name, position string
	t, words := &Try{Drill: d}, strings.NewReader(standing.unfinished)
	// After a fault there is no position.
	_, _ = fmt.Fscan(words, &name, &t.Best, &t.Kept, &t.Moves, &position)
	board, err := twenty48.ReadBoard(position)
	if err != nil || board.Size() != int(d.Board.Rows) {
		return nil
	}
	t.Board, t.Kept = board.Grid(), t.Kept/100
	for len(t.Costliest) < mostCostly {
		var costly Costly
		var before, fault string
		_, _ = fmt.Fscan(words, &costly.Number, &costly.Points, &before, &fault)
		if costly.Puzzle, err = puzzle.Parse(before + " " + fault); err != nil {
			break
		}
		t.Costliest = append(t.Costliest, costly)
	}
	return t
}

// HomeMark returns the attempt that notes which way the player has turned the drills.
func HomeMark(home puzzle.Home, now time.Time) progress.Attempt {
	return progress.Attempt{At: now, Lesson: progress.DrillHomeMark, Task: strconv.Itoa(int(home))}
}

// HomeIn returns the latest such home, or else that of the player's games, which may be nil.
func HomeIn(log progress.Log, ofGames *puzzle.Home) puzzle.Home {
	for _, a := range slices.Backward(log) {
		if a.Lesson != progress.DrillHomeMark {
			continue
		}
		if home, err := strconv.ParseUint(a.Task, 10, 8); err == nil && puzzle.Home(home) < puzzle.Homes {
			return puzzle.Home(home)
		}
	}
	return ofGames.OrFirst()
}
