package progress

import "strings"

// dayLesson begins the Lesson of an answer to one of a date's puzzles. The date follows, as in 20270301.
const dayLesson = "day-"

// DayLesson returns the Lesson under which the answers to a date's puzzles are kept.
func DayLesson(date string) string { return dayLesson + date }

// Day returns the date whose puzzle an attempt is at, if it is at one.
func (a Attempt) Day() (date string, isDaily bool) { return strings.CutPrefix(a.Lesson, dayLesson) }
