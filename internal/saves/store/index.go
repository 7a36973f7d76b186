package store

import (
	"encoding/json"
	"maps"
	"slices"
	"time"

	"tilewise/internal/base/refusal"
	"tilewise/internal/base/textfile"
	"tilewise/logic/play"
)

const indexName, indexFormat = "index.json", 1

// index says which records are in play. All of it but the way of redo can be rebuilt from them.
type index struct {
	Format int `json:"format"`
	Shelves
	// HasResults is false in an index of the first release.
	HasResults bool `json:"has_results"`
}

// Shelves is what all slots hold.
type Shelves struct {
	// Recent has the slot of each game that was open last, the latest at the end.
	Recent []play.Slot         `json:"recent"`
	Slots  map[play.Slot]Shelf `json:"slots"`
}

// Shelf is what a slot holds.
type Shelf struct {
	// Current is "" once it has been deleted.
	Current play.ID `json:"current"`
	// Ahead holds the games that redo leads to, the nearest last.
	Ahead []Link `json:"ahead,omitempty"`
	Scores
	// Stars are those that a level had in the first release. No record can take them away.
	Stars int `json:"stars,omitempty"`
	// Since is when the player last chose the current game. Only one that was played later takes its place.
	Since time.Time `json:"since"`
	// Offered marks a current game that a command has begun, and no window has taken up yet.
	Offered bool `json:"offered,omitempty"`
	// Early has the games that were seen before the time at which they say that they were played, with that time.
	Early map[play.ID]time.Time `json:"early,omitempty"`
}

// never is the Since of a game that was only dealt because there was none.
var never = time.Unix(0, 0).UTC()

// Link leads to the game that was begun when the one before it stood at move At.
type Link struct {
	ID play.ID `json:"id"`
	At int     `json:"at"`
}

// Last returns the slot of a game that was open last, or for "" that of any game. It is "" if there is none.
func (s *Shelves) Last(kind play.Kind) play.Slot {
	for _, slot := range slices.Backward(s.Recent) {
		if its, _ := slot.Split(); kind == "" || its == kind {
			return slot
		}
	}
	return ""
}

func (s *Shelves) touch(slot play.Slot) {
	kind, _ := slot.Split()
	before := s.Last(kind)
	s.Recent = slices.DeleteFunc(s.Recent, func(other play.Slot) bool { return other == before })
	s.Recent = append(s.Recent, slot)
}

func (s *Shelves) clone() *Shelves {
	clone := &Shelves{Recent: slices.Clone(s.Recent), Slots: map[play.Slot]Shelf{}}
	maps.Copy(clone.Slots, s.Slots)
	return clone
}

func (s *Shelves) put(slot play.Slot, shelf Shelf) {
	shelf.Since = later(shelf.Since, never)
	s.Slots[slot] = shelf
}

func later(one, other time.Time) time.Time {
	if other.After(one) {
		return other
	}
	return one
}

// indexTime returns when the index was written, or the present if that is not known or has not come yet.
func (f folder) indexTime() time.Time {
	stamp, err := f.Stat(f.index())
	written := time.Unix(0, stamp.Modified).UTC().Truncate(time.Millisecond)
	if err != nil || isAhead(written) {
		return stampNow()
	}
	return written
}

func (s *Shelves) encode() ([]byte, error) {
	return jsonLines(index{Format: indexFormat, Shelves: *s, HasResults: true})
}

func decodeIndex(file contents) (*Shelves, error) {
	var saved index
	text := textfile.Text(file.data)
	if err := json.Unmarshal(text, &saved); err != nil || saved.Format != indexFormat {
		return nil, whyNot(text, indexFormat, err)
	}
	isInvalid := func(link Link) bool { return !link.ID.Valid() }
	for slot, shelf := range saved.Slots {
		if shelf.Current != "" && !shelf.Current.Valid() || slices.ContainsFunc(shelf.Ahead, isInvalid) {
			return nil, refusal.New("refusal.index")
		}
		if shelf.Since.IsZero() {
			// The first release wrote no time. Its index stands for all that it saved in the same moment.
			shelf.Since = time.Unix(0, file.stamp.Modified).UTC().Add(time.Second).Truncate(time.Millisecond)
		}
		shelf.Scores = Scores{Best: shelf.Best}.With(shelf.Scores) // It puts the results in order.
		saved.Slots[slot] = shelf
	}
	if !saved.HasResults {
		saved.keepStars()
	}
	return &saved.Shelves, nil
}
