package store

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"iter"
	"path/filepath"
	"slices"
	"time"

	"tilewise/internal/puzzle"
	"tilewise/internal/storage"
	"tilewise/internal/textfile"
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
	// Findings are nil in a review by a version that had no puzzles.
	Findings *puzzle.Findings `json:"findings,omitempty"`
}

// Notes are what is kept beside a record.
type Notes struct {
	// Review is nil if there is none.
	Review *Review
	// Own marks a replay that the player says they played.
	Own bool
}

// Scan calls visit with each record, as it states itself and without a replay. It salvages a record that is
// plainly damaged, and reports each that it cannot read.
func (s *Store) Scan(ctx context.Context, visit func(*play.Record, Notes)) {
	s.scan(ctx, func(play.ID) bool { return true }, visit)
}

// ScanSince is Scan for the games that were begun here since a time. It reads no others. A game that the
// disk has no room for is taken as it stands in memory.
func (s *Store) ScanSince(ctx context.Context, since time.Time, visit func(*play.Record, Notes)) {
	earliest := play.ID(since.UTC().Format(idTime))
	_ = s.check()
	unsaved := s.unsavedRecords()
	s.scan(ctx, func(id play.ID) bool { return id >= earliest && !isGuest(id) && unsaved[id] == nil }, visit)
	for id, record := range unsaved {
		if id >= earliest {
			visit(record, Notes{})
		}
	}
}

func (s *Store) unsavedRecords() map[play.ID]*play.Record {
	defer s.enter()()
	records := map[play.ID]*play.Record{}
	for _, j := range s.journals {
		if j.dirty {
			records[j.ID()] = new(j.version.Clone())
		}
	}
	return records
}

// ScanFriends is Scan for friends' games. It reads no others.
func (s *Store) ScanFriends(ctx context.Context, visit func(*play.Record, Notes)) {
	s.scan(ctx, func(id play.ID) bool { return guestOrigin(id) == play.Friend }, visit)
}

func (s *Store) scan(ctx context.Context, isWanted func(play.ID) bool, visit func(*play.Record, Notes)) {
	defer s.outbox.deliver()
	_ = s.check() // A failure is an event.
	ids, err := s.gather()
	if err != nil {
		s.outbox.tellOnce(Event{Kind: Unreadable, Path: s.folder.games(), Err: err})
	}
	ids = slices.DeleteFunc(ids, func(id play.ID) bool { return !isWanted(id) })
	reviewed, _ := s.folder.List(s.folder.reviews())
	for together := range begunTogether(ids) {
		var versions []*version
		for _, id := range together {
			if ctx.Err() != nil {
				return
			}
			found := s.folder.skim(s.folder.record(id))
			if !errors.Is(found.failure, fs.ErrNotExist) { // Else it was deleted meanwhile.
				_ = s.mend(found)
			}
			if found.version != nil {
				versions = append(versions, found.version)
			}
		}
		for _, v := range distinct(versions) {
			_, isReviewed := slices.BinarySearch(reviewed, filepath.Base(s.folder.review(v.ID)))
			visit(&v.Record, s.notesOf(&v.Record, isReviewed))
		}
	}
}

// begunTogether yields the runs of IDs that begin with the same second, as a game and its forks do.
func begunTogether(ids []play.ID) iter.Seq[[]play.ID] {
	second := func(id play.ID) play.ID { return id[:min(len(id), len(idTime))] }
	return func(yield func([]play.ID) bool) {
		for rest := ids; len(rest) > 0; {
			n := 1
			for n < len(rest) && second(rest[n]) == second(rest[0]) {
				n++
			}
			if !yield(rest[:n]) {
				return
			}
			rest = rest[n:]
		}
	}
}

// NotesOf returns what is kept beside a record.
func (s *Store) NotesOf(record *play.Record) Notes { return s.notesOf(record, true) }

func (s *Store) notesOf(record *play.Record, mayBeReviewed bool) (notes Notes) {
	notes.Own = record.Origin == play.Replay && s.IsOwn(record.ID)
	if mayBeReviewed {
		notes.Review = s.folder.readReview(record.ID)
	}
	return notes
}

// readReview returns nil for a game that has none. A damaged one is simply made again.
func (f folder) readReview(id play.ID) (review *Review) {
	text, err := textfile.Read(f, f.review(id), MaxFileSize)
	if err != nil || json.Unmarshal(text, &review) != nil {
		return nil
	}
	return review
}

// Read returns a saved game to look at, or as much of a damaged one as is sound.
func (s *Store) Read(id play.ID) (*play.Game, error) {
	defer s.outbox.deliver()
	_ = s.check()
	found := s.folder.replay(s.folder.record(id))
	if found.failure == nil {
		_ = s.mend(found)
	}
	if found.game == nil {
		return nil, found.err()
	}
	return found.game, nil
}

// PutReview keeps the result of a review.
func (s *Store) PutReview(id play.ID, review Review) error {
	text, err := jsonLines(review)
	if err != nil {
		return err
	}
	return storage.Patiently(func() error { return s.folder.Replace(s.folder.review(id), text) })
}
