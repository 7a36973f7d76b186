package store

import (
	"cmp"
	"errors"

	"tilewise/internal/base/storage"
	"tilewise/logic/play"
)

// ErrNoGame says that a slot has no saved game.
var ErrNoGame = errors.New("no game is saved")

// Look opens a store that sees all that a window would, but takes no lock, and writes only to memory.
func Look(files storage.Files, dir string, report func(Event)) *Store {
	s := Open(&storage.Memory{Under: files}, dir, report)
	s.onlyLooks = true
	return s
}

// Current returns a slot's current game and best score. With no slot it takes the one open last, of that
// kind of game if one is given.
func (s *Store) Current(kind play.Kind, slot play.Slot) (game *play.Game, best int64, err error) {
	s.Refresh()
	shelves := s.shelves()
	shelf := shelves.Slots[cmp.Or(slot, shelves.Last(kind))]
	if shelf.Current == "" {
		return nil, 0, ErrNoGame
	}
	if game, err = s.Read(shelf.Current); err != nil {
		return nil, 0, err
	}
	return game, shelf.Of(game.Record().Rules), nil
}
