package store

import (
	"slices"

	"tilewise/logic/play"
)

// glanceAt is how many of the latest records a start waits for.
const glanceAt = 100

// Refresh takes in all that other windows and sync tools have done to the folder. Play goes on meanwhile.
func (s *Store) Refresh() {
	s.glance()
	defer s.outbox.deliver()
	defer s.catalog.gate.enter()()
	names, _ := s.folder.List(s.folder.dir)
	s.takeInIndexes(names)
	s.takeInReviews()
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
	if s.catalog.update(s.open, s.atHand(), ids) {
		_ = s.correct(s.catalog.corrections(s.folder, shelves, complete)...)
	}
}

// latestOf returns the games that were begun last, and the current ones to compare them with.
func latestOf(ids []play.ID, shelves *Shelves) []play.ID {
	own := slices.DeleteFunc(ids, IsGuest)
	latest := own[max(0, len(own)-glanceAt):]
	for _, shelf := range shelves.Slots {
		if shelf.Current != "" && !slices.Contains(latest, shelf.Current) {
			latest = append(latest, shelf.Current)
		}
	}
	return latest
}

func (s *Store) correct(corrections ...correction) error {
	// A writer that is woken for nothing would rest through the first save.
	if len(corrections) > 0 {
		s.post(func() { s.shelving.corrections = append(s.shelving.corrections, corrections...) })
	}
	return s.check()
}
