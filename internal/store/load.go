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
	if found.damage != nil && found.game != nil {
		_ = s.check() // This store may remember more of the game than the file had left.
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
	s.forget(id)
	s.journals = append(s.journals, j)
	return found.game, j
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

// Drop takes a game out of its undo chain. It stays a record, at its last move, if it has any.
func (s *Store) Drop(id play.ID) {
	s.post(func() { s.dropped = append(s.dropped, id) })
}

func (s *Store) saveDropped() error {
	for len(s.dropped) > 0 {
		id := s.dropped[0]
		s.dropped = s.dropped[1:]
		if err := s.drop(id); err != nil {
			return err
		}
	}
	return nil
}

// drop needs no replay, as a record states where its moves lead. It leaves a file that is not sound as it is.
func (s *Store) drop(id play.ID) error {
	found := s.folder.skim(s.folder.record(id))
	if found.version == nil || found.damage != nil {
		return nil
	}
	status, moves := found.version.Status, len(found.version.Moves)
	if moves == 0 {
		s.forget(id)
		_ = s.folder.Remove(found.path) // If it stays, it is only an empty game.
		return nil
	}
	if status.Cursor == moves || status.End == (play.Outcome{}) {
		return nil
	}
	status.Cursor, status.Outcome, status.End = moves, status.End, play.Outcome{}
	j := s.journalOf(found)
	j.closed = true
	j.add(play.Edit{Status: status})
	s.forget(id)
	s.journals = append(s.journals, j)
	return j.save()
}

// Rescued is a game that could not be saved, as a file for somewhere else.
type Rescued struct {
	ID   play.ID
	Text []byte
}

// Unsaved returns the games that closing the store now would lose moves of, the latest first.
func (s *Store) Unsaved() (games []Rescued) {
	defer s.enter()()
	for _, j := range slices.Backward(s.journals) {
		// A deal that was never played is no loss.
		if !j.dirty || len(j.version.Moves) == 0 && j.version.Start.Dealt {
			continue
		}
		rescued := *j.version
		rescued.Rescued = true
		text, _ := jsonLines(rescued) // A record that has been played can be written.
		games = append(games, Rescued{j.ID(), text})
	}
	return games
}
