package store

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"encoding/json"
	"slices"
	"strings"

	"tilewise/internal/base/refusal"
)

const (
	// mostSittings is how far back a history goes. An older copy is known only by its moves.
	mostSittings = 16
	nameLength   = 8
)

// sitting is the edits that one window made to a record, from opening it to leaving it.
type sitting struct {
	Name  string `json:"name"`
	Edits int    `json:"edits"`
}

// history says how a record came to be, the latest sitting last. The moves alone cannot tell a line that the
// player has taken back from one that was played on another machine. It never changes.
type history []sitting

// UnmarshalJSON stops at the most sittings that a record can have, so that a small file cannot take a lot of memory.
func (h *history) UnmarshalJSON(text []byte) error {
	const commasEach = 2
	if bytes.Count(text, []byte(",")) >= commasEach*mostSittings {
		return refusal.New("refusal.history").Number("Most", mostSittings)
	}
	return json.Unmarshal(text, (*[]sitting)(h))
}

func newSittingName() string { return strings.ToLower(rand.Text()[:nameLength]) }

func newHistory() history { return history{{Name: newSittingName()}} }

// historyOf names a checkpoint that has no history, the same on every machine.
func historyOf(checkpoint []byte) history { return history{{Name: nameOf(checkpoint)}} }

func nameOf(data []byte) string {
	digest := sha256.Sum256(data)
	return strings.ToLower(base32.StdEncoding.EncodeToString(digest[:])[:nameLength])
}

// after returns the history after one more edit, which begins a sitting unless the name is "".
func (h history) after(name string) history {
	if name != "" {
		return slices.Concat(h[max(0, len(h)+1-mostSittings):], history{{Name: name, Edits: 1}})
	}
	next := slices.Clone(h)
	next[len(next)-1].Edits++
	return next
}

// follows reports whether a record was made by editing one with the earlier history.
func (h history) follows(earlier history) bool {
	if len(earlier) == 0 {
		return false
	}
	end := earlier[len(earlier)-1]
	for i, s := range h {
		if s.Name == end.Name && (s.Edits > end.Edits || s.Edits == end.Edits && i < len(h)-1) {
			return true
		}
	}
	return false
}
