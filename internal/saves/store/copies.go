package store

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"tilewise/internal/base/storage"
	"tilewise/logic/play"
)

// arrivalTime is how long a copy that is not whole may only be on its way.
const arrivalTime = 5 * time.Second

var copyName = storage.SyncedName(Extension)

// isOwnName reports whether a name is no longer than the app makes it, and so is not that of a copy.
func isOwnName(name string) bool {
	return len(idOf(name)) == ownIDLength(name)
}

// take saves a sound version, so that no move of it or of the saved one is lost. It may give it another ID.
func (s *Store) take(copied *version) (joined Joined, err error) {
	const tries = 20 // A window may be playing that very game.
	for range tries {
		attempt := *copied
		if joined, err = s.takeOnce(&attempt); !errors.Is(err, storage.ErrChanged) {
			*copied = attempt
			break
		}
	}
	return joined, err
}

func (s *Store) takeOnce(copied *version) (Joined, error) {
	saved := s.folder.replay(s.folder.record(copied.ID))
	write := func() error {
		return s.folder.change(saved.contents, func() error { return s.folder.writeRecord(copied) })
	}
	switch {
	case errors.Is(saved.failure, fs.ErrNotExist):
		return New, write()
	case errors.Is(saved.failure, play.ErrNewer):
		return s.takeBeside(copied, nil)
	case saved.failure != nil:
		return Known, saved.failure
	case saved.damage != nil:
		if err := s.mend(saved); err != nil {
			return Known, err
		}
		return s.takeOnce(copied)
	case saved.version.Setup == copied.Setup:
		copied.inherit(saved.version)
	}
	switch how := copied.against(saved.version); {
	case how == parted:
		return s.takeBeside(copied, saved.version)
	case how != ahead:
		return Known, nil
	case saved.version.holds(copied):
		return Known, write() // It has only been undone, or asked for a hint.
	}
	return Further, write()
}

func (s *Store) takeBeside(copied, saved *version) (Joined, error) {
	copied.forkFrom(saved)
	joined, err := s.takeOnce(copied)
	if joined == New {
		joined = Beside
	}
	return joined, err
}

// gather takes in the copies that sync tools have left among the records, and the spares. It returns
// all games.
func (s *Store) gather() ([]play.ID, error) {
	s.useSpares()
	names, err := s.folder.List(s.folder.games())
	if err != nil {
		return nil, err
	}
	others := slices.DeleteFunc(slices.Clone(names), isOwnName)
	s.folder.sweep(s.folder.games(), others)
	s.noteStubs(others)
	others = slices.DeleteFunc(others, func(name string) bool { return !copyName.MatchString(name) })
	if len(others) == 0 {
		return idsOf(names), nil
	}
	for _, name := range others {
		s.takeIn(name, names)
	}
	names, err = s.folder.List(s.folder.games())
	return idsOf(names), err
}

// mayBeArriving reports whether a file that is not whole is so new that it should be left alone.
func (s *Store) mayBeArriving(file contents) bool {
	return time.Since(time.Unix(0, file.stamp.Modified)).Abs() < arrivalTime && !s.onlyLooks
}

// takeIn deletes a copy once its moves are in a record. It leaves a record that the player has renamed.
func (s *Store) takeIn(name string, names []string) {
	found := s.folder.skim(filepath.Join(s.folder.games(), name))
	if errors.Is(found.failure, fs.ErrNotExist) {
		return // Another window was first.
	}
	// OneDrive adds the machine's name, which may leave a name that is valid in itself.
	if id := found.named(); id != "" && !strings.HasPrefix(string(id), string(found.statedID)+"-") {
		return
	}
	if found.replayed().damage != nil && s.mayBeArriving(found.contents) {
		s.awaitsCopy.Store(true)
		return
	}
	if found.version == nil {
		_ = s.mend(found)
		return
	}
	found.version.ID = found.statedID
	own := string(found.statedID) + Extension
	if strings.EqualFold(name, own) && !slices.Contains(names, own) {
		// Where letter case does not count, this is the record itself.
		_ = s.folder.move(found.contents, s.folder.record(found.statedID))
		return
	}
	s.tellOf(found)
	joined, err := s.take(found.version)
	if err != nil {
		return
	}
	if joined == Beside {
		s.outbox.tell(Event{Kind: Forked, Path: s.folder.record(found.version.ID)})
	}
	if found.damage == nil {
		_ = s.folder.discard(found.contents)
		return
	}
	s.tellOfDamage(found, s.folder.move(found.contents, s.folder.aside(found.contents)))
}
