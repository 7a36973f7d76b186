package store

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
)

var errOnlineOnly = errors.New("the file is only online")

// isStub reports whether a name is what iCloud leaves in the place of a record that is only online.
func isStub(name string) bool {
	return strings.HasPrefix(name, ".") && strings.HasSuffix(name, Extension+".icloud")
}

// noteStubs takes the names among the records. A best may be in one of them, so none falls meanwhile.
func (s *Store) noteStubs(names []string) {
	hasStubs := slices.ContainsFunc(names, isStub)
	s.catalog.hasStubs.Store(hasStubs)
	if hasStubs {
		s.outbox.tellOnce(Event{Kind: OnlineOnly, Path: s.folder.dir})
	}
}

// atHand returns the folder as a survey reads it. The start waits for that, so then it has no file that would
// first have to be downloaded.
func (s *Store) atHand() folder {
	f := s.folder
	f.skipsDownloads = !s.catalog.hasGlanced.Load()
	return f
}

// noteAbsence tells the player if the folder has gone, before a write makes it again. It needs the disk.
func (s *Store) noteAbsence() {
	if !s.hasSeenGames {
		return
	}
	if _, err := s.folder.Stat(s.folder.games()); errors.Is(err, fs.ErrNotExist) {
		s.hasSeenGames = false
		s.catalog.hasLostFolder.Store(true)
		s.outbox.tell(Event{Kind: Vanished, Path: s.folder.dir})
	}
}

// notePresence is for when all is saved. It needs the disk.
func (s *Store) notePresence() {
	if !s.hasSeenGames && !s.onlyLooks && len(s.journals) > 0 {
		_, err := s.folder.Stat(s.folder.games())
		s.hasSeenGames = err == nil
	}
}
