package progress

import (
	"slices"
	"strings"
)

// dayLesson begins the Lesson of an answer to one of a date's puzzles. The date follows, as in 20270301.
const dayLesson = "day-"

// DayLesson returns the Lesson under which the answers to a date's puzzles are kept.
func DayLesson(date string) string { return dayLesson + date }

// Day returns the date whose puzzle an attempt is at, if it is at one.
func (a Attempt) Day() (date string, isDaily bool) { return strings.CutPrefix(a.Lesson, dayLesson) }

// DrillLesson is the Lesson of a try at a drill.
const DrillLesson = "drill"

// A log also has marks, which are no answers. They are there because a log is synced, merged and backed up.
const (
	// FocusMark is the Lesson of the habit that the coach has chosen.
	FocusMark = "focus"
	// KeptMark is that of a date which counts toward the streak.
	KeptMark = "kept"
	// TryMark is that of the first move in a try at a daily game.
	TryMark = "try"
	// OpenDrillMark is that of a try at a drill that was left unfinished.
	OpenDrillMark = "drill-open"
	// DrillHomeMark is that of the corner to which the player has turned the drills.
	DrillHomeMark = "drill-home"
	// PositionMark is that of a position that was named in Explore.
	PositionMark = "position"
)

var marks = []string{FocusMark, KeptMark, TryMark, OpenDrillMark, DrillHomeMark, PositionMark}

// Answers counts the attempts that are no marks.
func (l Log) Answers() (count int) {
	for _, a := range l {
		if !slices.Contains(marks, a.Lesson) {
			count++
		}
	}
	return count
}
