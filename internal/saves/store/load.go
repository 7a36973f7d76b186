package store

import (
	"errors"
	"io/fs"
	"slices"

	"tilewise/logic/play"
)

// Load opens a saved game for play. If it cannot, it reports why and returns nil.
func (s *Store) Load(id play.ID) (*play.Game, *Journal) {
	defer s.outbox.deliver()
	_ = s.check() // What cannot be written is opened from memory.
	if record, j := s.reopen(id); j != nil {
		if game, err := play.Restore(record); err == nil {
			return game, j
		}
	}
	found := s.folder.replay(s.folder.record(id))
	_ = s.mend(found)
	if found.damage != nil {
		s.useSpares()
		found = s.folder.replay(found.path)
	}
	if found.game == nil {
		return nil, nil
	}
	j := s.journalOf(found)
	if found.damage != nil {
		j.leaveFile(nil) // It could not be kept aside, so it must not be written over.
	}
	defer s.enter()()
	slot := found.version.Rules.Slot()
	s.loaded[slot] = later(s.loaded[slot], found.version.Played)
	s.journals = append(s.journals, j)
	return found.game, j
}

// Read returns a saved game to look at, or as much of a damaged one as is sound.
func (s *Store) Read(id play.ID) (*play.Game, error) {
	defer s.outbox.deliver()
	_ = s.check()
	if unsaved := s.unsavedVersions()[id]; unsaved != nil {
		return play.Restore(unsaved.Record)
	}
	found := s.folder.replay(s.folder.record(id))
	if found.failure == nil {
		_ = s.mend(found)
	}
	if found.game == nil {
		return nil, found.err()
	}
	return found.game, nil
}

// reopen returns the journal of a game that is not all on the disk, or nil.
func (s *Store) reopen(id play.ID) (play.Record, *Journal) {
	defer s.enter()()
	s.shelving.opened[id] = true
	j := s.dirtyJournal(id)
	if j == nil {
		return play.Record{}, nil
	}
	j.closed = false
	return j.version.Clone(), j
}

func (s *Store) dirtyJournal(id play.ID) *Journal {
	i := slices.IndexFunc(s.journals, func(j *Journal) bool { return j.ID() == id && j.dirty })
	if i < 0 {
		return nil
	}
	return s.journals[i]
}

// Has reports whether there is a record of this ID, saved or about to be.
func (s *Store) Has(id play.ID) bool {
	defer s.enter()()
	return s.has(id)
}

func (s *Store) has(id play.ID) bool {
	_, err := s.folder.Stat(s.folder.record(id))
	return !errors.Is(err, fs.ErrNotExist) || s.dirtyJournal(id) != nil
}
