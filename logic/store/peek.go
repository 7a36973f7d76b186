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

// Peek returns a slot's current game, or for "" the game open last. It writes
// nothing, and is safe while a window plays.
func Peek(dir string, slot play.Slot) (*play.Game, error) {
	f := folder(dir)
	unlock, _ := f.lock(flock.SetFlag(os.O_RDONLY)) // With no lock file there has been no writer.
	defer unlock()
	saved := f.peekIndex()
	shelf, ok := saved.Slots[cmp.Or(slot, saved.Last)]
	if !ok {
		return nil, ErrNoGame
	}
	return ReadFile(f.record(shelf.Current))
}

// PeekBest returns a slot's best score, and writes nothing.
func PeekBest(dir string, slot play.Slot) int64 {
	return folder(dir).peekIndex().Slots[slot].Best
}

func (f folder) peekIndex() *index {
	if saved, err := f.readIndex(); err == nil {
		return saved
	}
	return f.rebuildIndex()
}
