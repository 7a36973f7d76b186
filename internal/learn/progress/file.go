package progress

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"

	"tilewise/internal/base/refusal"
	"tilewise/logic/play"
)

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

var innermostObject = regexp.MustCompile(`\{[^{}]*\}`)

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
