package store

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"tilewise/internal/base/storage"
	"tilewise/internal/base/textfile"
	"tilewise/logic/play"
)

// reading is what a record's file gave.
type reading struct {
	contents
	// version is nil if nothing in the file can be used. game is nil too, or if there was no replay.
	version *version
	game    *play.Game
	warning error
	// damage is a fault in what the file holds, and failure is why it must be left as it is.
	damage, failure error
	// statedID is the ID inside the file. The version goes by the file's name, if that is a record's.
	statedID play.ID
	// wasOpen is true of a spare that was written in the middle of a sitting.
	wasOpen bool
}

// skim reads a record without a replay, unless it is plainly damaged.
func (f folder) skim(path string) *reading {
	r := f.readRecord(path)
	if r.failure != nil {
		return r
	}
	if stated := skim(textfile.Text(r.data)); stated != nil {
		r.take(stated)
		return r
	}
	return r.replayed()
}

// replay reads a record and checks it move by move. It salvages what it can of a damaged one.
func (f folder) replay(path string) *reading { return f.readRecord(path).replayed() }

func (f folder) readRecord(path string) *reading {
	r := &reading{}
	r.contents, r.failure = f.read(path)
	return r
}

// replayed replays what was read, unless that has been done or there is nothing to replay.
func (r *reading) replayed() *reading {
	if r.failure != nil || r.game != nil || r.damage != nil {
		return r
	}
	r.version = nil
	text := textfile.Text(r.data)
	file, err := decode(text)
	if errors.Is(err, play.ErrNewer) {
		r.failure = err
		return r
	}
	if r.damage = err; err != nil {
		// It has lost moves, so it must not pass for a later version of the whole record.
		file = &File{Game: salvage(text, r.named(), file, err), history: newHistory()}
	}
	if file.Game != nil {
		r.game, r.warning = file.Game, file.Warning
		r.take(file.version())
		r.game.Record().ID = r.version.ID
	}
	return r
}

// sound returns the version, or nil if the file is damaged.
func (r *reading) sound() *version {
	if r.damage != nil {
		return nil
	}
	return r.version
}

func (r *reading) named() play.ID { return idOf(filepath.Base(r.path)) }

func (r *reading) take(stated *version) {
	r.version, r.statedID = stated, stated.ID
	r.wasOpen = r.wasOpen || stated.Open
	stated.Rescued, stated.Open = false, false
	if id := r.named(); id != "" {
		stated.ID = id
	}
}

// err says why a reading has no game.
func (r *reading) err() error {
	return fmt.Errorf("cannot open %s: %w", r.path, errors.Join(r.failure, r.damage))
}

// mend tells the player what is wrong with a file, if anything. A damaged one is kept aside, and its sound
// part takes its place. It fails if that could not be done.
func (s *Store) mend(r *reading) error {
	s.tellOf(r)
	if r.damage == nil {
		return nil
	}
	err := s.folder.change(r.contents, func() error {
		if r.version == nil {
			return s.folder.Rename(r.path, s.folder.aside(r.contents))
		}
		if err := s.folder.Replace(s.folder.aside(r.contents), r.data); err != nil {
			return err
		}
		return s.folder.writeRecord(r.version)
	})
	s.tellOfDamage(r, err)
	return err
}

func (s *Store) tellOf(r *reading) {
	switch {
	case errors.Is(r.failure, play.ErrNewer):
		s.outbox.tellOnce(Event{Kind: Newer, Path: r.path, Err: r.failure})
	case errors.Is(r.failure, fs.ErrNotExist) && s.folder.hasAside(filepath.Base(r.path)):
		// That has been told.
	case r.failure != nil:
		s.outbox.tellOnce(Event{Kind: Unreadable, Path: r.path, Err: r.failure})
	case r.warning != nil:
		s.outbox.tellOnce(Event{Kind: Doubtful, Path: r.path, Err: r.warning})
	}
}

// tellOfDamage takes the outcome of keeping the file aside.
func (s *Store) tellOfDamage(r *reading, unkept error) {
	event := Event{Kind: Recovered, Path: r.path, Kept: s.folder.aside(r.contents), Err: r.damage}
	if r.version == nil {
		event.Kind = SetAside
	}
	switch {
	case errors.Is(unkept, storage.ErrChanged): // It was only being written.
	case unkept != nil:
		event.Kept = r.path
		s.outbox.tellOnce(event)
	default:
		s.outbox.tell(event)
	}
}

func (f folder) writeRecord(v *version) error {
	text, err := v.encode()
	if err != nil {
		return err
	}
	return f.Replace(f.record(v.ID), text)
}
