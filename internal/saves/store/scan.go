package store

import (
	"context"
	"iter"
	"path/filepath"
	"slices"

	"tilewise/internal/saves/datadir"
	"tilewise/internal/saves/learning"
	"tilewise/internal/saves/recordfile"
	"tilewise/logic/play"
)

// Notes are what is kept beside a record.
type Notes struct {
	// Review is nil if there is none.
	Review *learning.Review
	// Own marks a game from elsewhere that the player says they played.
	Own bool
}

// NotesOf returns what is kept beside a record.
func (s *Store) NotesOf(record *play.Record) Notes { return s.notesOf(record, true) }

func (s *Store) notesOf(record *play.Record, mayBeReviewed bool) (notes Notes) {
	notes.Own = record.Origin.IsFromElsewhere() && s.IsOwn(record.ID)
	if mayBeReviewed {
		notes.Review = s.reviews.Of(record.ID)
	}
	return notes
}

// Scan calls visit with each record. It salvages those that are damaged, and reports each that it cannot read.
func (s *Store) Scan(ctx context.Context, visit func(*play.Record, Notes)) {
	s.scan(ctx, func(play.ID) bool { return true }, visit)
}

// ScanLatest is Scan for so many of the games that were begun here last, and those that are marked as the
// player's. It reads no others, and reports whether it has left any out that were begun here.
func (s *Store) ScanLatest(ctx context.Context, count int, visit func(*play.Record, Notes)) (hasMore bool) {
	s.scanSome(ctx, func(ids []play.ID) []play.ID {
		ids = slices.DeleteFunc(ids, func(id play.ID) bool { return id.IsFromElsewhere() && !s.IsOwn(id) })
		begunHere := slices.DeleteFunc(slices.Clone(ids), play.ID.IsFromElsewhere)
		if hasMore = len(begunHere) > count; !hasMore {
			return ids
		}
		earliest := begunHere[len(begunHere)-count].Second()
		return slices.DeleteFunc(ids, func(id play.ID) bool { return id < earliest })
	}, visit)
	return hasMore
}

// ScanFriends is Scan for friends' games. It reads no others.
func (s *Store) ScanFriends(ctx context.Context, visit func(*play.Record, Notes)) {
	s.scan(ctx, func(id play.ID) bool { return id.Origin() == play.Friend }, visit)
}

func (s *Store) scan(ctx context.Context, isWanted func(play.ID) bool, visit func(*play.Record, Notes)) {
	s.scanSome(ctx, func(ids []play.ID) []play.ID {
		return slices.DeleteFunc(ids, func(id play.ID) bool { return !isWanted(id) })
	}, visit)
}

// scanSome gives pick all the IDs, in order.
func (s *Store) scanSome(
	ctx context.Context,
	pick func([]play.ID) []play.ID,
	visit func(*play.Record, Notes),
) {
	ids := pick(s.savedIDs())
	reviewed, _ := s.folder.Names(datadir.ReviewsName)
	s.readEach(ctx, ids, func(record *play.Record) {
		_, isReviewed := slices.BinarySearch(reviewed, filepath.Base(s.folder.ReviewPath(record.ID)))
		visit(record, s.notesOf(record, isReviewed))
	})
}

func (s *Store) savedIDs() []play.ID {
	defer s.folder.Events.Deliver()
	_ = s.TryFlush()
	ids, err := s.surveyor.copies.Gather()
	if err != nil {
		s.folder.TellUnreadable(s.folder.Path(datadir.GamesName), err)
	}
	return ids
}

func (s *Store) readEach(ctx context.Context, ids []play.ID, visit func(*play.Record)) {
	defer s.folder.Events.Deliver()
	for together := range begunTogether(ids) {
		var games []*recordfile.Copy
		for _, id := range together {
			if ctx.Err() != nil {
				return
			}
			if found := s.readListed(id); found.Copy != nil {
				games = append(games, found.Copy)
			}
		}
		for _, game := range recordfile.Distinct(games) {
			visit(&game.Record)
		}
	}
}

// readListed reads a record that was listed, and repairs it if need be.
func (s *Store) readListed(id play.ID) *datadir.Reading {
	found := s.folder.CheckGame(id)
	if !found.IsMissing() { // Else it was deleted meanwhile.
		_ = s.folder.Repair(found)
	}
	return found
}

// begunTogether yields the runs of IDs that begin with the same second, as a game and its forks do.
func begunTogether(ids []play.ID) iter.Seq[[]play.ID] {
	return func(yield func([]play.ID) bool) {
		for rest := ids; len(rest) > 0; {
			n := 1
			for n < len(rest) && rest[n].Second() == rest[0].Second() {
				n++
			}
			if !yield(rest[:n]) {
				return
			}
			rest = rest[n:]
		}
	}
}
