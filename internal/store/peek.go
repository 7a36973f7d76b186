package store

import (
	"cmp"
	"errors"
	"os"

	"github.com/gofrs/flock"

	"tilewise/logic/play"
)

// ErrNoGame says that a slot has no saved game.
var ErrNoGame = errors.New("no game is saved")

// Peek returns a slot's current game and best score. With no slot it takes the one open last, of
// that kind of game if one is given. It writes nothing, and is safe while a window plays.
func Peek(dir string, kind play.Kind, slot play.Slot) (game *play.Game, best int64, err error) {
	f := folder(dir)
	unlock, _ := f.lock(flock.SetFlag(os.O_RDONLY)) // With no lock file there has been no writer.
	defer unlock()
	saved, err := f.readIndex()
	if err != nil {
		saved = f.rebuildIndex()
	}
	shelf := saved.Slots[cmp.Or(slot, saved.Last(kind))]
	if shelf.Current == "" {
		return nil, 0, ErrNoGame
	}
	game, err = ReadFile(f.record(shelf.Current))
	return game, shelf.Best, err
}
