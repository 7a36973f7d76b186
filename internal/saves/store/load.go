package store

import (
	"cmp"
	"errors"
	"time"

	"tilewise/internal/saves/autosave"
	"tilewise/internal/saves/copies"
	"tilewise/internal/saves/datadir"
	"tilewise/internal/saves/recordfile"
	"tilewise/logic/play"
)

// ErrNoGame says that a slot has no saved game.
var ErrNoGame = errors.New("no game is saved")

// Load opens a saved game for play. If it cannot, it reports why and returns nil.
func (s *Store) Load(id play.ID) (*play.Game, *autosave.Journal) {
	defer s.folder.Events.Deliver()
	_ = s.TryFlush() // What cannot be written is opened from memory.
	if record, journal := s.Reopen(id); journal != nil {
		if game, err := play.Restore(record); err == nil {
			return game, journal
		}
	}
	found := s.folder.ReplayGame(id)
	_ = s.folder.Repair(found)
	if found.Damage != nil {
		copies.UseSpares(s.folder)
		found = s.folder.ReplayGame(id)
	}
	if found.Game == nil {
		return nil, nil
	}
	return found.Game, s.Continue(found)
}

// Read returns a saved game to look at, or as much of a damaged one as is sound.
func (s *Store) Read(id play.ID) (*play.Game, error) {
	defer s.folder.Events.Deliver()
	_ = s.TryFlush()
	if unsaved := s.UnsavedGames()[id]; unsaved != nil {
		return play.Restore(unsaved.Record)
	}
	found := s.folder.ReplayGame(id)
	if found.Failure == nil {
		_ = s.folder.Repair(found)
	}
	if found.Game == nil {
		return nil, found.Err()
	}
	return found.Game, nil
}

// Current returns a slot's current game and best score. With no slot it takes the one open last, of that
// kind of game if one is given.
func (s *Store) Current(kind play.Kind, slot play.Slot) (game *play.Game, best int64, err error) {
	s.Refresh()
	known := s.Index()
	entry := known.Slots[cmp.Or(slot, known.Last(kind))]
	if entry.Current == "" {
		return nil, 0, ErrNoGame
	}
	if game, err = s.Read(entry.Current); err != nil {
		return nil, 0, err
	}
	return game, entry.Under(game.Record().Rules), nil
}

// Previous returns the game that a record replaced. If that has forked since, it is the line that was being
// played when the record began.
func (s *Store) Previous(record *play.Record) play.ID {
	names, _ := s.folder.Names(datadir.GamesName)
	named := s.folder.SkimGame(record.Previous).Copy
	if named == nil {
		return record.Previous
	}
	distance := func(c *recordfile.Copy) time.Duration { return c.Played.Sub(record.Begun).Abs() }
	nearest, second := named, play.IDAt(named.Begun, "")
	for _, id := range datadir.RecordIDs(names) {
		if id.Second() != second {
			continue
		}
		fork := s.folder.SkimGame(id).Copy
		isFork := fork != nil && fork.CopyOf == named.ID && fork.Begun.Equal(named.Begun)
		if isFork && distance(fork) < distance(nearest) {
			nearest = fork
		}
	}
	return nearest.ID
}

// Before returns the game that undo can lead to from a record whose previous one is lost to damage, or "".
func (s *Store) Before(record *play.Record) play.ID {
	if record.Previous != recordfile.LostID && !s.folder.HasAside(record.Previous) {
		return ""
	}
	s.Refresh()
	defer s.surveyor.enter()()
	return s.surveyor.catalog.Before(record.Rules.Slot(), record.Begun)
}
