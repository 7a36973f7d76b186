package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	atomicfile "github.com/natefinch/atomic"

	"tilewise/logic/play"
)

// Load opens a saved game for play. If it cannot, it reports why and returns nil.
func (s *Store) Load(id play.ID) (*play.Game, *Journal) {
	defer s.enterToRead()()
	return s.load(id)
}

func (s *Store) load(id play.ID) (*play.Game, *Journal) {
	if i := slices.IndexFunc(s.journals, func(j *Journal) bool { return j.ID() == id }); i >= 0 {
		if j := s.journals[i]; j.changed() {
			if game, err := play.Restore(j.record.Clone()); err == nil {
				j.closed = false
				return game, j
			}
		}
		s.journals = slices.Delete(s.journals, i, i+1)
	}
	info, _ := os.Stat(s.folder.record(id))
	game, err := readRecord(s.folder.record(id))
	if game == nil {
		s.giveUpOn(s.folder.record(id), err)
		return nil, nil
	}
	game.Record().ID = id // A file that a player has renamed goes by its name.
	j := s.newJournal(game.Record())
	j.file = info
	s.journals = append(s.journals, j)
	if err != nil {
		s.salvage(j, err)
	}
	return game, j
}

// salvage keeps a copy of a damaged file, and has the sound part written in its place.
func (s *Store) salvage(j *Journal, cause error) {
	kept := j.path()
	if aside, err := s.copyAside(kept); err == nil {
		kept = aside
	} else {
		j.fork()
	}
	j.file, j.rewrite = nil, true
	s.tell(Event{Kind: Recovered, Path: kept, Err: cause})
	s.nudge()
}

// giveUpOn tells the player about a file that cannot be used, and reports whether it is now out of the way.
func (s *Store) giveUpOn(path string, cause error) (gone bool) {
	event := Event{Kind: Unreadable, Path: path, Err: cause}
	if errors.Is(cause, play.ErrNewer) {
		event.Kind = Newer
	} else if errors.As(cause, new(damageError)) {
		if aside, err := s.asidePath(path); err == nil && os.Rename(path, aside) == nil {
			event.Kind, event.Path = SetAside, aside
		}
	}
	s.tell(event)
	return event.Kind == SetAside
}

func (s *Store) asidePath(path string) (string, error) {
	name := filepath.Base(path) + time.Now().UTC().Format(".20060102-150405.000")
	return filepath.Join(s.folder.damaged(), name), os.MkdirAll(s.folder.damaged(), 0o700)
}

func (s *Store) copyAside(path string) (string, error) {
	aside, err := s.asidePath(path)
	if err != nil {
		return "", err
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	return aside, atomicfile.WriteFile(aside, file)
}

// Drop takes a game out of its undo chain. It stays a record, at its last move, if it has any.
func (s *Store) Drop(id play.ID) {
	s.post(func() { s.dropped = append(s.dropped, id) })
}

func (s *Store) saveDropped() error {
	for len(s.dropped) > 0 {
		id := s.dropped[0]
		s.dropped = s.dropped[1:]
		if _, err := os.Stat(s.folder.record(id)); errors.Is(err, fs.ErrNotExist) {
			continue
		}
		game, j := s.load(id)
		if game == nil {
			continue
		}
		j.closed = true
		if len(game.Record().Moves) == 0 {
			j.file, j.rewrite = nil, false
			_ = os.Remove(j.path()) // If it stays, it is only an empty game.
			continue
		}
		j.add(game.Seek(len(game.Record().Moves)))
		if err := j.save(); err != nil {
			return err
		}
	}
	return nil
}
