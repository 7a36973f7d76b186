package records

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"tilewise/internal/learn/progress"
	"tilewise/internal/saves/store"
	"tilewise/logic/play"
)

// A record can be deleted, and does not say on what date of the player's calendar a move was made. So the progress
// has a mark for each try at a daily game, and for each date that counts toward the streak. Records that an earlier
// release made have no marks, and stand for themselves.

// dailyGame is one date's game of one kind.
type dailyGame struct {
	date Date
	kind play.Kind
}

// attempt is one try at a daily game. The forks that two machines make of it are the same try.
type attempt struct {
	// begun is when it was dealt, in milliseconds, and moved when it had its first move.
	begun int64
	moved time.Time
}

func (a attempt) isBefore(b attempt) bool {
	return a.moved.Before(b.moved) || a.moved.Equal(b.moved) && a.begun < b.begun
}

// marks are what a log knows of the daily games and the streak.
type marks struct {
	tries map[dailyGame][]attempt
	kept  map[Date]bool
}

func marksIn(log progress.Log) marks {
	m := marks{tries: map[dailyGame][]attempt{}, kept: map[Date]bool{}}
	for _, entry := range log {
		switch entry.Lesson {
		case progress.KeptMark:
			if date, isDate := ParseDate(entry.Task); isDate {
				m.kept[date] = true
			}
		case progress.TryMark:
			m.addTry(entry)
		}
	}
	return m
}

// addTry passes over a mark that it cannot read, which may be from a later version.
func (m marks) addTry(mark progress.Attempt) {
	fields := strings.Fields(mark.Task)
	if len(fields) < 3 {
		return
	}
	date, isDate := ParseDate(fields[0])
	if begun, err := strconv.ParseInt(fields[2], 10, 64); isDate && err == nil {
		game := dailyGame{date, play.Kind(fields[1])}
		m.tries[game] = append(m.tries[game], attempt{begun, mark.At})
	}
}

func tryMark(game dailyGame, begun, moved time.Time) progress.Attempt {
	task := fmt.Sprintf("%s %s %d", game.date.Number(), game.kind, begun.UnixMilli())
	return progress.Attempt{At: moved, Lesson: progress.TryMark, Task: task}
}

// keptMark is the same whenever and wherever it is made, so a date never has two.
func keptMark(date Date) progress.Attempt {
	return progress.Attempt{At: date.Noon(), Lesson: progress.KeptMark, Task: date.Number()}
}

// NoteTry is for the first move in a daily game. It does not wait for the disk.
func NoteTry(st *store.Store, setup play.Setup, begun time.Time) {
	st.Note(tryMark(dailyGame{DailyDate(setup), setup.Rules.Game}, begun, play.Now()))
}

// NoteKept is for a move in a date's daily game, or an answer to one of its puzzles, that is in time. It does not
// wait for the disk.
func NoteKept(st *store.Store, date Date) { st.Note(keptMark(date)) }

// Delete removes a saved game. What that has meant for the streak, and for later tries, stays.
func Delete(st *store.Store, id play.ID) error {
	if game, err := st.Read(id); err == nil {
		e := entryOf(game.Record(), st.NotesOf(game.Record()))
		if m := marksIn(st.Progress()); e.isTry() && e.Moves > 0 && !m.has(e) {
			if m.keepsDate(e) {
				NoteKept(st, e.Daily)
			}
			st.Note(tryMark(e.dailyGame(), e.begun, e.begun))
		}
	}
	return st.Delete(id)
}

// has reports whether a try is marked.
func (m marks) has(try Entry) bool {
	for _, marked := range m.tries[try.dailyGame()] {
		if marked.begun == try.begun.UnixMilli() {
			return true
		}
	}
	return false
}

// keepsDate reports whether a try with no mark counts toward the streak. It did if it was begun on its date in any zone.
func (m marks) keepsDate(try Entry) bool {
	return try.Moves > 0 && !m.has(try) && try.begun.Sub(try.Daily.Noon()).Abs() <= zoneSpread
}
