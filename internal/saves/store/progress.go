package store

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"tilewise/internal/base/storage"
	"tilewise/internal/base/textfile"
	"tilewise/internal/learn/progress"
	"tilewise/logic/play"
)

// A progress file is never written twice. Each save makes a new one with all that the others have, and only
// then deletes those. So no sync tool has a conflict to decide, and no copy can land on a later one.

func (f folder) progress() string { return filepath.Join(f.dir, progressName) }

func newProgressName() string {
	return "progress-" + time.Now().UTC().Format(idTime) + strings.ToLower(rand.Text()[:nameLength]) + ".json"
}

// learning is the progress that a store knows of. The store's disk guards it.
type learning struct {
	log progress.Log
	// isDirty is true while the folder lacks some of the log, or has a damaged file.
	isDirty bool
	// hasAnswers is true while some of what it lacks was answered here.
	hasAnswers bool
}

// progressFile is a file, with the attempts in it that are whole.
type progressFile struct {
	contents
	log    progress.Log
	damage error
}

// Note adds attempts to the progress. Like moves, they are saved in the background.
func (s *Store) Note(attempts ...progress.Attempt) {
	s.post(func() { s.learning = learning{s.learning.log.With(attempts...), true, true} })
}

// Progress returns all attempts, from here and from other machines.
func (s *Store) Progress() progress.Log {
	leave := s.enter()
	s.readProgress()
	log := s.learning.log
	leave()
	_ = s.check() // A failure is an event.
	return log
}

// readProgress takes in all files. It returns them, and whether the sound ones lack any attempt.
func (s *Store) readProgress() (files []progressFile, isLacking bool) {
	names, err := s.folder.List(s.folder.progress())
	if err != nil {
		s.outbox.tellOnce(Event{Kind: Unreadable, Path: s.folder.progress(), Err: err})
	}
	var saved progress.Log
	for _, name := range names {
		file, isUsable := s.readProgressFile(name)
		if !isUsable {
			continue
		}
		files = append(files, file)
		s.learning.log = s.learning.log.With(file.log...)
		if file.damage == nil {
			saved = saved.With(file.log...)
		} else {
			s.learning.isDirty = true
		}
	}
	isLacking = len(saved) < len(s.learning.log)
	s.learning.isDirty = s.learning.isDirty || isLacking
	return files, isLacking
}

func (s *Store) readProgressFile(name string) (file progressFile, isUsable bool) {
	if !storage.SyncedJSON.MatchString(name) {
		return file, false
	}
	var err error
	if file.contents, err = s.folder.read(filepath.Join(s.folder.progress(), name)); err == nil {
		file.log, file.damage = progress.Decode(textfile.Text(file.data))
	}
	switch {
	case errors.Is(err, fs.ErrNotExist): // A later one has taken its place.
	case err != nil:
		s.outbox.tellOnce(Event{Kind: Unreadable, Path: file.path, Err: err})
	case errors.Is(file.damage, play.ErrNewer):
		s.outbox.tellOnce(Event{Kind: Newer, Path: file.path, Err: file.damage})
	default:
		return file, file.damage == nil || !s.mayBeArriving(file.contents)
	}
	return file, false
}

// saveProgress needs the folder locked.
func (s *Store) saveProgress() error {
	if !s.learning.isDirty {
		return nil
	}
	files, isLacking := s.readProgress()
	if isLacking {
		path := filepath.Join(s.folder.progress(), newProgressName())
		if err := s.folder.Replace(path, s.learning.log.Encode()); err != nil {
			return err
		}
	}
	s.learning = learning{log: s.learning.log}

	// The fullest of the sound ones stays as a spare. Any other that cannot be removed does no harm.
	slices.SortFunc(files, func(a, b progressFile) int { return cmp.Compare(len(b.log), len(a.log)) })
	spare := slices.IndexFunc(files, func(file progressFile) bool { return file.damage == nil })
	for i, file := range files {
		if file.damage != nil {
			s.setProgressAside(file)
		} else if isLacking && i != spare {
			_ = s.folder.Remove(file.path)
		}
	}
	return nil
}

func (s *Store) setProgressAside(file progressFile) {
	aside := s.folder.aside(file.contents)
	event := Event{Kind: ProgressMended, Path: file.path, Kept: aside, Err: file.damage}
	if s.folder.Rename(event.Path, event.Kept) != nil {
		event.Kept = event.Path
	}
	s.outbox.tellOnce(event)
}
