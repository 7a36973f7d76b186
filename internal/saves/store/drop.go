package store

import "tilewise/logic/play"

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
		_ = s.folder.Remove(found.path) // If it stays, it is only an empty game.
		return nil
	}
	if status.Cursor == moves || status.End == (play.Outcome{}) {
		return nil
	}
	status.Cursor, status.Outcome, status.End = moves, status.End, play.Outcome{}
	j := s.journalOf(found)
	j.closed, j.spared = true, true // It has no new move to spare.
	j.add(play.Edit{Status: status})
	s.journals = append(s.journals, j)
	return j.save()
}
