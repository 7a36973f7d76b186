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
	if doomed.Ranked() || s.IsOwn(doomed.ID) && !isReplay(doomed.ID) {
		var err error
		if now.Scores, err = s.bestsWithout(doomed, was.Scores); err != nil {
			return err
		}
	}
	_ = s.correct(correction{slot: slot, was: was, now: now})
	return s.Flush()
}

// bestsWithout returns a slot's bests once one of its games no longer counts. It needs the catalog's gate.
func (s *Store) bestsWithout(game *version, bests Scores) (Scores, error) {
	if game.Earned < bests.Of(game.Rules) {
		return bests, nil // Reading every record is slow, so it is done only for the best game.
	}
	ids, err := s.gather()
	if err != nil {
		return bests, err
	}
	others := slices.DeleteFunc(ids, func(id play.ID) bool { return id == game.ID })
	s.catalog.update(context.Background(), s.folder, others)
	return bestsOf(s.folder, s.catalog.bySlot()[game.Rules.Slot()], bests), nil
}
