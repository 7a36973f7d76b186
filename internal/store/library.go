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
}

// Scan calls visit with each record, as it states itself and without a replay, and with its review if it has
// one. It salvages a record that is plainly damaged, and reports each that it cannot read.
func (s *Store) Scan(ctx context.Context, visit func(*play.Record, *Review)) {
	defer s.outbox.deliver()
	_ = s.check() // A failure is an event.
	ids, err := s.gather()
	if err != nil {
		s.outbox.tellOnce(Event{Kind: Unreadable, Path: s.folder.games(), Err: err})
	}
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
			visit(&v.Record, s.folder.readReview(v.ID, reviewed))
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

// readReview returns nil for a game that has none among the names. A damaged one is simply made again.
func (f folder) readReview(id play.ID, names []string) (review *Review) {
	if _, exists := slices.BinarySearch(names, filepath.Base(f.review(id))); !exists {
		return nil
	}
	if text, err := textfile.Read(f, f.review(id), MaxFileSize); err != nil || json.Unmarshal(text, &review) != nil {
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

// Delete removes a record, whose slot must have no session open. The slot's best becomes that of the games
// that are left.
func (s *Store) Delete(id play.ID) error {
	defer s.outbox.deliver()
	defer s.catalog.gate.enter()()
	if err := s.Flush(); err != nil {
		return err
	}
	doomed := s.folder.skim(s.folder.record(id))
	if doomed.version == nil {
		return doomed.err()
	}
	if err := s.unshelve(doomed.version); err != nil {
		return err
	}
	_ = s.folder.Remove(s.folder.review(id)) // Most games have none.
	s.post(func() { s.forget(id) })
	return s.folder.change(doomed.contents, func() error { return s.folder.Remove(doomed.path) })
}

// unshelve takes a game out of the index. It needs the catalog's gate.
func (s *Store) unshelve(doomed *version) error {
	slot := doomed.Rules.Slot()
	was, isShelved := s.shelves().Slots[slot]
	if !isShelved {
		return nil
	}
	now := was
	now.Ahead = slices.DeleteFunc(slices.Clone(was.Ahead), func(link Link) bool { return link.ID == doomed.ID })
	if was.Current == doomed.ID {
		now = Shelf{Best: was.Best, Since: later(time.Now().UTC(), doomed.Played)}
	}
	// Reading every record is slow, so it is done only for the best game.
	if doomed.Ranked() && doomed.Earned >= was.Best {
		ids, err := s.gather()
		if err != nil {
			return err
		}
		s.catalog.update(context.Background(), s.folder, slices.DeleteFunc(ids, func(id play.ID) bool { return id == doomed.ID }))
		now.Best = bestOf(s.folder, s.catalog.bySlot()[slot], was.Best)
	}
	_ = s.correct(correction{slot: slot, was: was, now: now})
	return s.Flush()
}
