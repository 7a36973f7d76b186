package store

import (
	"time"

	"tilewise/internal/base/storage"
	"tilewise/logic/play"
)

const (
	// pollGap is how often the folder is looked at. A watch would hold a file open for each record on macOS,
	// and would miss what arrives on a network drive.
	pollGap = time.Second
	// restTime is how long the player must have left a game alone before another machine's replaces it.
	restTime = 20 * time.Second
)

// Follow refreshes the store whenever the folder changes, until it is closed, and reports what that means
// for the slot in play. It leaves the first second to the start of the window.
func (s *Store) Follow() {
	s.workers.Go(func() {
		var seen storage.Stamp
		for s.rest(pollGap) {
			if s.merges.Load() > 0 {
				continue // A merge ends with a refresh, and until then the latest game is not known.
			}
			games, _ := s.folder.Stat(s.folder.games())
			if s.indexIsForeign() || games != seen || s.awaitsCopy.Swap(false) {
				seen = games
				s.Refresh()
			} else if !s.behind.Load() {
				_ = s.check()
			}
			s.tellNews()
		}
	})
}

// indexIsForeign reports whether another has written the index since this was last asked.
func (s *Store) indexIsForeign() bool {
	defer s.enter()()
	s.shelving.read()
	isForeign := s.shelving.isForeign
	s.shelving.isForeign = false
	return isForeign
}

func (s *Store) tellNews() {
	defer s.enter()()
	place := s.shelving.place
	if place.Journal == nil || place.Journal.closed {
		return
	}
	shelf := s.shelving.changed().Slots[place.Slot]
	s.hasOffer.Store(s.isOffered(shelf))
	switch {
	case s.hasOffer.Load(), time.Since(s.edited) >= restTime && s.isOutdated(shelf, place.Journal):
		s.outbox.tell(Event{Kind: Overtaken})
	case shelf.Of(place.Journal.version.Rules) != place.Best:
		s.outbox.tell(Event{Kind: NewBest})
	}
}

// Outdated reports whether a slot has gone on elsewhere, so that it is worth resuming afresh. Keys wait for
// its answer, so a window that has just played stays with its game unasked, unless a command has begun one.
// An idle one waits for any write that is under way, as its next key would otherwise fork the game.
func (s *Store) Outdated(slot play.Slot, current *Journal) bool {
	if s.hasUnsavedPlay.Load() && !s.hasOffer.Load() {
		return false
	}
	defer s.enter()()
	shelf := s.shelving.latest().Slots[slot]
	return s.isOffered(shelf) || s.isOutdated(shelf, current)
}

// isOffered waits for the game's record, as the index may have come first.
func (s *Store) isOffered(shelf Shelf) bool {
	return s.shelving.isOnOffer(shelf) && s.has(shelf.Current)
}

// isOutdated stays with a game that has unsaved moves.
func (s *Store) isOutdated(shelf Shelf, current *Journal) bool {
	return !current.dirty && (s.replaces(shelf, current) || current.isOvertaken())
}

// replaces reports whether a shelf has another game, which has arrived and is not merely what an older
// index names.
func (s *Store) replaces(shelf Shelf, current *Journal) bool {
	if shelf.Current == "" || shelf.Current == current.ID() {
		return shelf.Current == ""
	}
	other := s.folder.skim(s.folder.record(shelf.Current)).version
	if other == nil {
		return false
	}
	played := shelf.believe(current.ID(), current.version.Played)
	return current.version.isBare() ||
		!played.After(later(shelf.Since, shelf.believe(other.ID, other.Played)))
}
