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

// Scan calls visit with each record. It salvages those that are damaged, and reports each that it cannot read.
func (s *Store) Scan(ctx context.Context, visit func(*play.Record, Notes)) {
	s.scan(ctx, func(play.ID) bool { return true }, visit)
}

// ScanSince is Scan for the games that were begun here since a time. It reads no others. A game that the
// disk has no room for is taken as it stands in memory.
func (s *Store) ScanSince(ctx context.Context, since time.Time, visit func(*play.Record, Notes)) {
	earliest := play.ID(since.UTC().Format(idTime))
	_ = s.check()
	unsaved := s.unsavedVersions()
	s.scan(ctx, func(id play.ID) bool { return id >= earliest && !IsGuest(id) && unsaved[id] == nil }, visit)
	for id, v := range unsaved {
		if id >= earliest {
			visit(&v.Record, Notes{})
		}
	}
}

// unsavedVersions returns a copy of each game that is not all on the disk.
func (s *Store) unsavedVersions() map[play.ID]*version {
	defer s.enter()()
	versions := map[play.ID]*version{}
	for _, j := range s.journals {
		if j.dirty {
			versions[j.ID()] = &version{Record: j.version.Clone(), History: j.version.History}
		}
	}
	return versions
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
			if found := s.readMended(id); found.version != nil {
				versions = append(versions, found.version)
			}
		}
		for _, v := range distinct(versions) {
			_, isReviewed := slices.BinarySearch(reviewed, filepath.Base(s.folder.review(v.ID)))
			visit(&v.Record, s.notesOf(&v.Record, isReviewed))
		}
	}
}

// readMended reads a record that was listed, and tells of any fault in it.
func (s *Store) readMended(id play.ID) *reading {
	found := s.readChecked(id)
	if !errors.Is(found.failure, fs.ErrNotExist) { // Else it was deleted meanwhile.
		_ = s.mend(found)
	}
	return found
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
