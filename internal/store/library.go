package store

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	atomicfile "github.com/natefinch/atomic"

	"tilewise/logic/play"
)

// Review is what is kept of a game's review. It has a file of its own, as the record may be in play.
type Review struct {
	Accuracy float64 `json:"accuracy"`
	// Method says how the moves were judged. The first method wrote none.
	Method int `json:"method,omitempty"`
	// Moves and Score tell the line that was graded from what the game has since become.
	Moves int   `json:"moves"`
	Score int64 `json:"score"`
}

// Scan calls visit with each record in a data folder, as it states itself and without a replay, and with its review
// if it has one. It passes over what it cannot read, writes nothing, and is safe while a window plays.
func Scan(ctx context.Context, dir string, visit func(*play.Record, *Review)) {
	f := folder(dir)
	for _, id := range f.ids() {
		if ctx.Err() != nil {
			return
		}
		record := skim(f.record(id))
		if record == nil {
			continue
		}
		record.ID = id
		var review *Review
		if text, err := readText(f.review(id)); err == nil && json.Unmarshal(text, &review) != nil {
			review = nil
		}
		visit(record, review)
	}
}

func skim(path string) *play.Record {
	text, _ := readText(path)
	decoder := json.NewDecoder(bytes.NewReader(text))
	record, err := decodeVersioned[play.Record](decoder, play.Format)
	if err != nil {
		return nil
	}
	for {
		var edit play.Edit
		if decoder.Decode(&edit) != nil || !record.Fits(edit) {
			return record
		}
		record.Apply(edit)
	}
}

// Dir returns the data folder.
func (s *Store) Dir() string { return string(s.folder) }

// Read returns a saved game to look at. Unlike Load it changes nothing, whatever it finds.
func (s *Store) Read(id play.ID) (*play.Game, error) {
	defer s.enterToRead()()
	game, err := ReadFile(s.folder.record(id))
	if err == nil {
		game.Record().ID = id
	}
	return game, err
}

// Has reports whether there is a record of this ID, saved or about to be.
func (s *Store) Has(id play.ID) bool {
	defer s.enter()()
	_, err := os.Stat(s.folder.record(id))
	return !errors.Is(err, fs.ErrNotExist) || slices.ContainsFunc(s.journals, func(j *Journal) bool { return j.ID() == id })
}

// change writes all that is waiting, and then changes the folder with it locked.
func (s *Store) change(do func() error) error {
	if err := errors.Join(s.Flush(), os.MkdirAll(s.folder.games(), 0o700)); err != nil {
		return err
	}
	defer s.enter()()
	unlock, err := s.folder.lock()
	if err != nil {
		return err
	}
	defer unlock()
	return do()
}

// Put saves a record that is not in play.
func (s *Store) Put(record *play.Record) error {
	text, err := Encode(record)
	if err != nil {
		return err
	}
	return s.change(func() error { return atomicfile.WriteFile(s.folder.record(record.ID), text) })
}

// PutReview keeps the result of a review.
func (s *Store) PutReview(id play.ID, review Review) error {
	text, err := jsonLines(review)
	if err != nil {
		return err
	}
	return s.change(func() error {
		if err := os.MkdirAll(filepath.Dir(s.folder.review(id)), 0o700); err != nil {
			return err
		}
		return atomicfile.WriteFile(s.folder.review(id), text)
	})
}

// Delete removes a record, whose slot must have no session open. The slot's best becomes that of the games that are left.
func (s *Store) Delete(id play.ID) error {
	if err := s.Flush(); err != nil {
		return err
	}
	doomed := skim(s.folder.record(id))
	if doomed == nil {
		return fs.ErrNotExist
	}
	slot := doomed.Rules.Slot()
	best := s.Shelves().Slots[slot].Best
	// Reading every record is slow, so it is done only for the best game, and before the folder is locked.
	if doomed.Ranked() && doomed.Earned >= best {
		best = 0
		Scan(context.Background(), s.Dir(), func(other *play.Record, _ *Review) {
			if other.ID != id && other.Rules.Slot() == slot && other.Ranked() {
				best = max(best, other.Earned)
			}
		})
	}
	return s.change(func() error {
		latest := s.marked(s.index())
		shelf := latest.Slots[slot]
		if shelf.Current == id {
			shelf.Current, shelf.Ahead = "", nil
		}
		shelf.Ahead = slices.DeleteFunc(shelf.Ahead, func(link Link) bool { return link.ID == id })
		shelf.Best = best
		latest.Slots[slot] = shelf
		if err := s.putIndex(latest); err != nil {
			return err
		}
		_ = os.Remove(s.folder.review(id)) // Most games have none.
		return os.Remove(s.folder.record(id))
	})
}
