package store

import (
	"context"
	"slices"
	"time"

	"tilewise/logic/play"
)

// Delete removes a record, whose slot must have no session open. The slot's best becomes that of the games
// that are left.
func (s *Store) Delete(id play.ID) error {
	defer s.outbox.deliver()
	defer s.catalog.gate.enter()()
	if err := s.Flush(); err != nil {
		return err
	}
	doomed := s.folder.skim(s.folder.record(id))
	if doomed.version == nil {
		return doomed.err()
	}
	if err := s.unshelve(doomed.version); err != nil {
		return err
	}
	return s.folder.erase(doomed)
}

// erase removes a record, and all that is kept beside it. Most games have none of that.
func (f folder) erase(doomed *reading) error {
	id := doomed.version.ID
	for _, path := range append(f.sparesOf(id), f.review(id), f.ownMark(id)) {
		_ = f.Remove(path)
	}
	return f.discard(doomed.contents)
}

// unshelve takes a game out of the index. It needs the catalog's gate.
func (s *Store) unshelve(doomed *version) error {
	slot := doomed.Rules.Slot()
	was, isShelved := s.shelves().Slots[slot]
	if !isShelved {
		return nil
	}
	now := was
	leadsToIt := func(link Link) bool { return link.ID == doomed.ID }
	now.Ahead = slices.DeleteFunc(slices.Clone(was.Ahead), leadsToIt)
	if was.Current == doomed.ID {
		now.Current, now.Ahead, now.Offered = "", nil, false
		now.Since = later(time.Now().UTC(), doomed.Played)
	}
	// Reading every record is slow, so it is done only for the best game.
	isRanked := doomed.Ranked() || s.IsOwn(doomed.ID) && !isReplay(doomed.ID)
	if isRanked && doomed.Earned >= was.Of(doomed.Rules) {
		ids, err := s.gather()
		if err != nil {
			return err
		}
		others := slices.DeleteFunc(ids, func(id play.ID) bool { return id == doomed.ID })
		s.catalog.update(context.Background(), s.folder, others)
		now.Scores = bestsOf(s.folder, s.catalog.bySlot()[slot], was.Scores)
	}
	_ = s.correct(correction{slot: slot, was: was, now: now})
	return s.Flush()
}
