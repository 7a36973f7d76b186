package recordfile

import (
	"bytes"
	"encoding/json"
	"slices"

	"tilewise/internal/base/refusal"
	"tilewise/logic/play"
)

// mostSittings is how far back a history goes. An older copy is known only by its moves.
const mostSittings = 16

// Sitting is the edits that one window made to a record, from opening it to leaving it.
type Sitting struct {
	Name  string `json:"name"`
	Edits int    `json:"edits"`
}

// History says how a record came to be, the latest sitting last. The moves alone cannot tell a line that the
// player has taken back from one that was played on another machine. It never changes.
type History []Sitting

// UnmarshalJSON stops at the most sittings that a record can have, so that a small file cannot take a lot of memory.
func (h *History) UnmarshalJSON(text []byte) error {
	const commasEach = 2
	if bytes.Count(text, []byte(",")) >= commasEach*mostSittings {
		return refusal.New("refusal.history").Number("Most", mostSittings)
	}
	return json.Unmarshal(text, (*[]Sitting)(h))
}

func newHistory() History { return History{{Name: play.RandomName()}} }

// historyOf names a checkpoint that has no history, the same on every machine.
func historyOf(checkpoint []byte) History { return History{{Name: play.NameAfter(checkpoint)}} }

// After returns the history after one more edit, which begins a sitting unless the name is "".
func (h History) After(name string) History {
	if name != "" {
		return slices.Concat(h[max(0, len(h)+1-mostSittings):], History{{Name: name, Edits: 1}})
	}
	next := slices.Clone(h)
	next[len(next)-1].Edits++
	return next
}

// Follows reports whether a record was made by editing one with the earlier history.
func (h History) Follows(earlier History) bool {
	if len(earlier) == 0 {
		return false
	}
	end := earlier[len(earlier)-1]
	for i, s := range h {
		hasLaterSitting := i < len(h)-1
		goesFurther := s.Edits > end.Edits || s.Edits == end.Edits && hasLaterSitting
		if s.Name == end.Name && goesFurther {
			return true
		}
	}
	return false
}
