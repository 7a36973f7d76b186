package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"os"
	"slices"
	"time"

	atomicfile "github.com/natefinch/atomic"

	"tilewise/logic/play"
)

const indexFormat = 1

// index says which records are in play. All of it but the way of redo can be rebuilt from them.
type index struct {
	Format int `json:"format"`
	Shelves
}

// Shelves is what all slots hold.
type Shelves struct {
	// Recent has the slot of each game that was open last, the latest at the end.
	Recent []play.Slot         `json:"recent"`
	Slots  map[play.Slot]Shelf `json:"slots"`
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
	s.Recent = append(slices.DeleteFunc(s.Recent, func(other play.Slot) bool { return other == before }), slot)
}

func newIndex() *index { return &index{indexFormat, Shelves{Slots: map[play.Slot]Shelf{}}} }

// Shelf is what a slot holds.
type Shelf struct {
	// Current is "" once it has been deleted.
	Current play.ID `json:"current"`
	// Ahead holds the games that redo leads to, the nearest last.
	Ahead []Link `json:"ahead,omitempty"`
	Best  int64  `json:"best"`
}

// Link leads to the game that was begun when the one before it stood at move At.
type Link struct {
	ID play.ID `json:"id"`
	At int     `json:"at"`
}

// mark is a shelf not yet written. It names its game by journal, whose ID may change in saving.
type mark struct {
	slot    play.Slot
	journal *Journal
	ahead   []Link
	best    int64
}

// Mark makes a game its slot's current one, and the slot the one open last. It never waits for the disk.
func (s *Store) Mark(slot play.Slot, current *Journal, ahead []Link, best int64) {
	latest := mark{slot, current, slices.Clone(ahead), best}
	s.post(func() {
		s.marks = append(slices.DeleteFunc(s.marks, func(m mark) bool { return m.slot == slot }), latest)
	})
}

// Shelves returns what the slots hold.
func (s *Store) Shelves() *Shelves {
	defer s.enterToRead()()
	return &s.marked(s.index()).Shelves
}

// Outdated reports whether another window has played on in the slot, and this one has nothing unsaved.
// Keys wait for its answer, so it waits neither for a write nor for the lock. It changes nothing.
func (s *Store) Outdated(slot play.Slot, current *Journal) bool {
	if s.behind.Load() {
		return false
	}
	defer s.enter()()
	if s.unsaved() {
		return false
	}
	saved, err := s.folder.readIndex()
	replaced := err == nil && saved.Slots[slot].Current != current.ID()
	return replaced || current.touched() && current.playedElsewhere()
}

// marked returns the index with this store's marks laid over whatever other windows have written.
func (s *Store) marked(saved *index) *index {
	merged := newIndex()
	merged.Recent = slices.Clone(saved.Recent)
	maps.Copy(merged.Slots, saved.Slots)
	for _, m := range s.marks {
		merged.touch(m.slot)
		merged.Slots[m.slot] = Shelf{Current: m.journal.ID(), Ahead: m.ahead, Best: max(m.best, saved.Slots[m.slot].Best)}
	}
	return merged
}

func (s *Store) saveMarks() error {
	if len(s.marks) == 0 {
		return nil
	}
	if err := s.putIndex(s.marked(s.index())); err != nil {
		return err
	}
	s.marks = nil
	return nil
}

func (s *Store) putIndex(latest *index) error {
	if s.spare != nil {
		s.spare = latest
		return nil
	}
	return s.folder.writeIndex(latest)
}

// index reads the index, or rebuilds it if it is lost, damaged or not ours to read.
func (s *Store) index() *index {
	if s.spare != nil {
		return s.spare
	}
	saved, err := s.folder.readIndex()
	if err == nil {
		return saved
	}
	rebuilt := s.folder.rebuildIndex()
	if _, missing := os.Stat(s.folder.index()); missing == nil && !s.giveUpOn(s.folder.index(), err) {
		s.spare = rebuilt
	} else if len(rebuilt.Slots) > 0 {
		_ = s.folder.writeIndex(rebuilt) // It only saves the next call from rebuilding.
	}
	return rebuilt
}

func (f folder) readIndex() (*index, error) {
	text, err := readText(f.index())
	if err != nil {
		return nil, err
	}
	saved, err := decodeVersioned[index](json.NewDecoder(bytes.NewReader(text)), indexFormat)
	if err != nil {
		return nil, describe(f.index(), err)
	}
	for _, shelf := range saved.Slots {
		if shelf.Current != "" && !shelf.Current.Valid() || slices.ContainsFunc(shelf.Ahead, func(l Link) bool { return !l.ID.Valid() }) {
			return nil, describe(f.index(), errors.New("it names a game that cannot exist"))
		}
	}
	return saved, nil
}

// writeIndex leaves an equal file alone, as most moves change nothing in it.
func (f folder) writeIndex(latest *index) error {
	text, err := jsonLines(*latest)
	if err != nil {
		return err
	}
	if saved, _ := readText(f.index()); bytes.Equal(saved, text.Bytes()) {
		return nil
	}
	return atomicfile.WriteFile(f.index(), text)
}

// rebuildIndex makes the game played last in each slot its current one.
func (f folder) rebuildIndex() *index {
	rebuilt := newIndex()
	played := map[play.Slot]time.Time{}
	for _, id := range f.ids() {
		game, _ := readRecord(f.record(id))
		if game == nil || game.Record().Origin == play.Friend {
			continue
		}
		record := game.Record()
		slot := record.Rules.Slot()
		shelf := rebuilt.Slots[slot]
		shelf.Best = max(shelf.Best, game.Best())
		if !record.Played.Before(played[slot]) {
			shelf.Current, played[slot] = id, record.Played
		}
		rebuilt.Slots[slot] = shelf
	}
	for _, slot := range slices.SortedFunc(maps.Keys(played), func(a, b play.Slot) int { return played[a].Compare(played[b]) }) {
		rebuilt.touch(slot)
	}
	return rebuilt
}
