package store

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"path/filepath"
	"strings"

	"tilewise/internal/base/storage"
	"tilewise/logic/play"
)

const digestBytes = 10

// GuestID names a game that was played elsewhere after what tells it from others, so that it gets the same ID
// on every machine.
func GuestID(origin play.Origin, identity []byte) play.ID {
	digest := sha256.Sum256(identity)
	return play.ID(fmt.Sprintf("%s-%x", origin, digest[:digestBytes]))
}

// guestOrigin is no origin at all for the ID of a game that was played here.
func guestOrigin(id play.ID) play.Origin {
	origin, _, _ := strings.Cut(string(id), "-")
	return play.Origin(origin)
}

// IsGuest reports whether an ID is that of a game from elsewhere.
func IsGuest(id play.ID) bool { return guestOrigin(id).Guest() }

func isReplay(id play.ID) bool { return guestOrigin(id) == play.Replay }

// opening is the same for games that begin on the same board.
type opening uint32

func openingOf(start play.Start) opening { return opening(crc32.ChecksumIEEE([]byte(start.Board))) }

func (f folder) marks() string { return filepath.Join(f.dir, marksName) }

// ownMark is a file of its own, so that a guest's record never changes and its export claims nothing.
func (f folder) ownMark(id play.ID) string { return filepath.Join(f.marks(), string(id)) }

// IsOwn reports whether the player has marked a game from elsewhere as their own.
func (s *Store) IsOwn(id play.ID) bool {
	if !IsGuest(id) {
		return false
	}
	_, err := s.folder.Stat(s.folder.ownMark(id))
	return err == nil
}

// MarkOwn says whether the player played these games from elsewhere. A Tilewise record that they did play counts
// toward their best and their stars.
func (s *Store) MarkOwn(isOwn bool, ids ...play.ID) error {
	change := s.unmark
	if isOwn {
		change = s.mark
	}
	for _, id := range ids {
		if err := change(id); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) mark(id play.ID) error {
	if err := s.folder.writeMark(id); err != nil || isReplay(id) {
		return err
	}
	claimed := s.folder.replay(s.folder.record(id)).version
	if claimed == nil {
		return nil
	}
	slot := claimed.Rules.Slot()
	was := s.Shelves().Slots[slot]
	now := was
	now.Scores = was.With(scoresOf(&claimed.Record, true))
	return s.correct(correction{slot: slot, was: was, now: now})
}

func (f folder) writeMark(id play.ID) error {
	// Some sync tools skip an empty file.
	return storage.Patiently(func() error { return f.Replace(f.ownMark(id), []byte("own\n")) })
}

func (s *Store) unmark(id play.ID) error {
	switch err := storage.Patiently(func() error { return s.folder.Remove(s.folder.ownMark(id)) }); {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil || isReplay(id):
		return err
	}
	return s.disown(id)
}

// disown takes back the best that a record has brought while it was marked.
func (s *Store) disown(id play.ID) error {
	defer s.outbox.deliver()
	defer s.catalog.gate.enter()()
	game := s.folder.skim(s.folder.record(id)).version
	if game == nil {
		return nil
	}
	slot := game.Rules.Slot()
	was := s.shelves().Slots[slot]
	now := was
	var err error
	if now.Scores, err = s.bestsWithout(game, was.Scores); err != nil || now.equal(was.Scores) {
		return err
	}
	return s.correct(correction{slot: slot, was: was, now: now})
}
