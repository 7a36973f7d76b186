package store

import (
	"errors"
	"io/fs"

	"tilewise/internal/base/storage"
	"tilewise/internal/saves/bests"
	"tilewise/logic/play"
)

// The player can mark a game from elsewhere as their own. The mark is a file of its own, so that the record never
// changes, and its export claims nothing.

// IsOwn reports whether the player has marked a game from elsewhere as their own.
func (s *Store) IsOwn(id play.ID) bool {
	if !id.IsFromElsewhere() {
		return false
	}
	_, err := s.folder.Stat(s.folder.MarkPath(id))
	return err == nil
}

// MarkOwn says whether the player played these games from elsewhere. A Tilewise record that they did play counts
// toward their best and their stars.
func (s *Store) MarkOwn(isOwn bool, ids ...play.ID) error {
	change := s.disown
	if isOwn {
		change = s.claim
	}
	for _, id := range ids {
		if err := change(id); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) claim(id play.ID) error {
	if err := s.writeMark(id); err != nil || id.IsReplay() {
		return err
	}
	claimed := s.folder.ReplayGame(id).Copy
	if claimed == nil {
		return nil
	}
	correction := s.Index().Correction(claimed.Rules.Slot())
	correction.Now.Scores = correction.Now.With(bests.OfClaimed(&claimed.Record, true))
	return s.Correct(correction)
}

func (s *Store) writeMark(id play.ID) error {
	return s.folder.Put(s.folder.MarkPath(id), []byte("own\n")) // Some sync tools skip an empty file.
}

// disown also takes back the best that a record has brought while it was marked.
func (s *Store) disown(id play.ID) error {
	err := storage.Patiently(func() error { return s.folder.Remove(s.folder.MarkPath(id)) })
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil || id.IsReplay() {
		return err
	}
	defer s.surveyor.enter()()
	game := s.folder.SkimGame(id).Copy
	if game == nil {
		return nil
	}
	correction := s.LatestIndex().Correction(game.Rules.Slot())
	correction.Now.Scores, err = s.surveyor.bestsWithout(game, correction.Now.Scores)
	if err != nil || !correction.ChangesBests() {
		return err
	}
	return s.Correct(correction)
}
