package store

import (
	"slices"
	"time"

	"tilewise/internal/saves"
	"tilewise/internal/saves/copies"
	"tilewise/internal/saves/index"
	"tilewise/internal/saves/recordfile"
	"tilewise/logic/play"
)

// Delete removes a record, whose slot must have no session open. The slot's best becomes that of the games
// that are left.
func (s *Store) Delete(id play.ID) error {
	defer s.surveyor.enter()()
	if err := s.Flush(); err != nil {
		return err
	}
	doomed := s.folder.SkimGame(id)
	if doomed.Copy == nil {
		return doomed.Err()
	}
	if err := s.removeFromIndex(doomed.Copy); err != nil {
		return err
	}
	return copies.Erase(s.folder, doomed)
}

// removeFromIndex needs the surveyor's gate.
func (s *Store) removeFromIndex(doomed *recordfile.Copy) (err error) {
	known, slot := s.LatestIndex(), doomed.Rules.Slot()
	if _, hasEntry := known.Slots[slot]; !hasEntry {
		return nil
	}
	correction := known.Correction(slot)
	now := &correction.Now
	leadsToIt := func(link index.Link) bool { return link.ID == doomed.ID }
	now.Ahead = slices.DeleteFunc(slices.Clone(now.Ahead), leadsToIt)
	if now.Current == doomed.ID {
		now.Current, now.Ahead, now.Offered = "", nil, false
		now.Since = saves.Later(time.Now().UTC(), doomed.Played)
	}
	isClaimed := s.IsOwn(doomed.ID) && !doomed.ID.IsReplay()
	if doomed.Ranked() || isClaimed {
		if now.Scores, err = s.surveyor.bestsWithout(doomed, now.Scores); err != nil {
			return err
		}
	}
	_ = s.Correct(correction) // The flush tries again.
	return s.Flush()
}
