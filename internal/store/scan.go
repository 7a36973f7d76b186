package store

import (
	"context"
	"errors"
	"io/fs"
	"iter"
	"path/filepath"
	"slices"
	"time"

	"tilewise/logic/play"
)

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
