// Package progress is what a player has answered in Learn, and which puzzles that makes due.
package progress

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"time"

	"tilewise/internal/base/refusal"
	"tilewise/logic/play"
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

// With returns a log that has these attempts too. It changes no log, and sorts only what is new.
func (l Log) With(attempts ...Attempt) Log {
	fresh := l.Lacking(attempts...)
	if len(fresh) == 0 {
		return l
	}
	merged, rest := make(Log, 0, len(l)+len(fresh)), l
	for _, attempt := range fresh {
		place, _ := rest.Find(attempt)
		merged = append(merged, rest[:place]...)
		merged = append(merged, attempt)
		rest = rest[place:]
	}
	return append(merged, rest...)
}

// Lacking returns those of some attempts that the log does not have.
func (l Log) Lacking(attempts ...Attempt) (lacking Log) {
	for _, attempt := range attempts {
		if _, isKnown := l.Find(attempt); !isKnown {
			lacking = append(lacking, attempt)
		}
	}
	slices.SortFunc(lacking, Attempt.compare)
	return slices.Clip(slices.CompactFunc(lacking, func(a, b Attempt) bool { return a.compare(b) == 0 }))
}

// Find returns the place that an attempt has in the log, or would have.
func (l Log) Find(attempt Attempt) (place int, isKnown bool) {
	return slices.BinarySearchFunc(l, attempt, Attempt.compare)
}

const format = 1

// Encode returns the log as JSON, with a line for each attempt.
func (l Log) Encode() []byte {
	lines := make([][]byte, len(l))
	for i, attempt := range l {
		// Only an impossible time could fail, and each one came from JSON or from the clock.
		lines[i], _ = json.Marshal(attempt)
	}
	list := bytes.Join(lines, []byte(",\n"))
	return fmt.Appendf(nil, "{\"format\":%d,\"attempts\":[\n%s\n]}\n", format, list)
}

// Decode reads what Encode writes. It fails with play.ErrNewer for a later format. With any other error it
// still returns each attempt that is whole.
func Decode(text []byte) (Log, error) {
	var file struct {
		Format   int `json:"format"`
		Attempts Log `json:"attempts"`
	}
	err := json.Unmarshal(text, &file)
	isWhole := err == nil && file.Attempts != nil && !slices.ContainsFunc(file.Attempts, isPartial)
	switch {
	case file.Format > format:
		return nil, play.ErrNewer
	case file.Format != format || !isWhole:
		return salvage(text), refusal.New("refusal.progress")
	}
	return Log{}.With(file.Attempts...), nil
}

func isPartial(a Attempt) bool { return a.At.IsZero() || a.Task == "" }

// innermostObject passes over braces in a text, as in the name of a position.
var innermostObject = regexp.MustCompile(`\{(?:"(?:[^"\\\n]|\\.)*"|[^{}"])*\}`)

// salvage picks the whole attempts out of a damaged file. Each is an object with no other inside it.
func salvage(text []byte) Log {
	var whole []Attempt
	for _, object := range innermostObject.FindAll(text, -1) {
		var attempt Attempt
		if json.Unmarshal(object, &attempt) == nil && !isPartial(attempt) {
			whole = append(whole, attempt)
		}
	}
	return Log{}.With(whole...)
}
