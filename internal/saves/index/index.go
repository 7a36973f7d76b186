// Package index says which game each slot has in play, and what its bests are. The Keeper reads and writes its
// file, and the Catalog corrects it from the records.
package index

import (
	"encoding/json"
	"maps"
	"slices"
	"time"

	"tilewise/internal/base/refusal"
	"tilewise/internal/base/storage"
	"tilewise/internal/base/textfile"
	"tilewise/internal/saves"
	"tilewise/internal/saves/bests"
	"tilewise/internal/saves/datadir"
	"tilewise/logic/play"
)

const format = 1

// Index is what all slots hold. All of it but the way of redo can be worked out again from the records.
type Index struct {
	// Recent has the slot of each game that was open last, the latest at the end.
	Recent []play.Slot         `json:"recent"`
	Slots  map[play.Slot]Entry `json:"slots"`
}

// Entry is what a slot holds.
type Entry struct {
	// Current is "" once it has been deleted.
	Current play.ID `json:"current"`
	// Ahead holds the games that redo leads to, the nearest last.
	Ahead []Link `json:"ahead,omitempty"`
	bests.Scores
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
func (x *Index) Last(kind play.Kind) play.Slot {
	for _, slot := range slices.Backward(x.Recent) {
		if its, _ := slot.Split(); kind == "" || its == kind {
			return slot
		}
	}
	return ""
}

func (x *Index) makeLast(slot play.Slot) {
	kind, _ := slot.Split()
	before := x.Last(kind)
	x.Recent = slices.DeleteFunc(x.Recent, func(other play.Slot) bool { return other == before })
	x.Recent = append(x.Recent, slot)
}

func (x *Index) clone() *Index {
	clone := &Index{Recent: slices.Clone(x.Recent), Slots: map[play.Slot]Entry{}}
	maps.Copy(clone.Slots, x.Slots)
	return clone
}

func (x *Index) put(slot play.Slot, entry Entry) {
	entry.Since = saves.Later(entry.Since, never)
	x.Slots[slot] = entry
}

// stored is the index as its file has it.
type stored struct {
	Format int `json:"format"`
	Index
	// HasResults is false in an index of the first release.
	HasResults bool `json:"has_results"`
}

func (x *Index) encode() ([]byte, error) {
	return saves.Line(json.Marshal(stored{Format: format, Index: *x, HasResults: true}))
}

// Export returns the index as a backup has it, without what holds only in this folder.
func (x *Index) Export() ([]byte, error) {
	exported := x.clone()
	for slot, entry := range exported.Slots {
		entry.Offered, entry.Early = false, nil
		exported.Slots[slot] = entry
	}
	return exported.encode()
}

// Decode reads an index of any release.
func Decode(file datadir.File) (*Index, error) {
	var saved stored
	text := textfile.Text(file.Data)
	if err := json.Unmarshal(text, &saved); err != nil || saved.Format != format {
		return nil, saves.WhyNotOfFormat(text, format, err)
	}
	for slot, entry := range saved.Slots {
		if !entry.hasValidIDs() {
			return nil, refusal.New("refusal.index")
		}
		if entry.Since.IsZero() {
			// The first release wrote no time. Its index stands for all that it saved in the same moment.
			entry.Since = writtenAt(file.Stamp).Add(time.Second)
		}
		entry.Scores = bests.Scores{Best: entry.Best}.With(entry.Scores) // This puts the results in order.
		saved.Slots[slot] = entry
	}
	if !saved.HasResults {
		saved.keepStars()
	}
	return &saved.Index, nil
}

func (e Entry) hasValidIDs() bool {
	isInvalid := func(link Link) bool { return !link.ID.Valid() }
	return (e.Current == "" || e.Current.Valid()) && !slices.ContainsFunc(e.Ahead, isInvalid)
}

func writtenAt(stamp storage.Stamp) time.Time {
	return time.Unix(0, stamp.Modified).UTC().Truncate(time.Millisecond)
}
