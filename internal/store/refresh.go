package store

import (
	"slices"
	"strings"
	"time"

	"tilewise/internal/storage"
	"tilewise/logic/play"
)

const (
	// glanceAt is how many of the latest records a start waits for.
	glanceAt = 100
	// pollGap is how often the folder is looked at. A watch would hold a file open for each record on macOS,
	// and would miss what arrives on a network drive.
	pollGap = time.Second
	// restTime is how long the player must have left a game alone before another machine's replaces it.
	restTime = 20 * time.Second
)

// Refresh takes in all that other windows and sync tools have done to the folder. Play goes on meanwhile.
func (s *Store) Refresh() {
	s.glance()
	defer s.outbox.deliver()
	defer s.catalog.gate.enter()()
	s.survey(true)
}

// glance is a Refresh by the latest records alone, once, so that a start takes no longer in a large folder.
func (s *Store) glance() {
	if s.catalog.hasGlanced.Load() {
		return
	}
	defer s.outbox.deliver()
	defer s.catalog.gate.enter()()
	if !s.catalog.hasGlanced.Load() {
		names, _ := s.folder.List(s.folder.dir)
		s.folder.sweep(s.folder.dir, names)
		s.survey(false)
		s.catalog.hasGlanced.Store(true)
	}
}

// survey needs the catalog's gate. What fails here is tried again by the next one.
func (s *Store) survey(all bool) {
	_ = s.check()
	// Records are written before the index, so each best in it is in a record that is read after it.
	shelves := s.shelves()
	ids, err := s.gather()
	if err != nil {
		return
	}
	complete := all || len(ids) <= glanceAt
	if !complete {
		ids = latestOf(ids, shelves)
	}
	if s.catalog.update(s.open, s.folder, ids) {
		_ = s.correct(s.catalog.corrections(s.folder, shelves, complete)...)
	}
}

// latestOf returns the games that were begun last, and the current ones to compare them with.
func latestOf(ids []play.ID, shelves *Shelves) []play.ID {
	isFriends := func(id play.ID) bool { return strings.HasPrefix(string(id), FriendPrefix) }
	own := slices.DeleteFunc(ids, isFriends)
	latest := own[max(0, len(own)-glanceAt):]
	for _, shelf := range shelves.Slots {
		if shelf.Current != "" && !slices.Contains(latest, shelf.Current) {
			latest = append(latest, shelf.Current)
		}
	}
	return latest
}

func (s *Store) correct(corrections ...correction) error {
	s.post(func() { s.shelving.corrections = append(s.shelving.corrections, corrections...) })
	return s.check()
}

// Follow refreshes the store whenever the folder changes, until it is closed, and reports what that means
// for the slot in play.
func (s *Store) Follow() {
	s.workers.Go(func() {
		var seen storage.Stamp
		for following := true; following; following = s.rest(pollGap) {
			games, _ := s.folder.Stat(s.folder.games())
			if s.indexIsForeign() || games != seen {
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
	s.hasOffer.Store(s.shelving.isOnOffer(shelf))
	switch {
	case s.hasOffer.Load(), time.Since(s.edited) >= restTime && s.isOutdated(shelf, place.Journal):
		s.outbox.tell(Event{Kind: Overtaken})
	case shelf.Best != place.Best:
		s.outbox.tell(Event{Kind: NewBest})
	}
}

// Outdated reports whether a slot has gone on elsewhere, so that it is worth resuming afresh. Keys wait for
// its answer, so it waits for no lock, and for a write only if a command has begun a game.
func (s *Store) Outdated(slot play.Slot, current *Journal) bool {
	if s.behind.Load() && !s.hasOffer.Load() {
		return false
	}
	defer s.enter()()
	shelf := s.shelving.latest().Slots[slot]
	return s.shelving.isOnOffer(shelf) || s.isOutdated(shelf, current)
}

// isOutdated stays with a game that has unsaved moves, or whose successor has not arrived yet.
func (s *Store) isOutdated(shelf Shelf, current *Journal) bool {
	isReplaced := shelf.Current != current.ID() && (shelf.Current == "" || s.has(shelf.Current))
	return !current.dirty && (isReplaced || current.isOvertaken())
}

// Before returns the game that undo can lead to from a record whose previous one is lost to damage, or "".
func (s *Store) Before(record *play.Record) play.ID {
	if record.Previous != lostID && !s.folder.hasAside(string(record.Previous)+Extension) {
		return ""
	}
	s.Refresh()
	defer s.catalog.gate.enter()()
	return s.catalog.before(record.Rules.Slot(), record.Begun)
}
