// Package store is an open data folder, as the rest of the app sees it. It loads, lists, adds and deletes games,
// packs and merges backups, and follows what other windows and sync tools do there.
package store

import (
	"tilewise/internal/base/storage"
	"tilewise/internal/saves"
	"tilewise/internal/saves/autosave"
	"tilewise/internal/saves/datadir"
	"tilewise/internal/saves/index"
	"tilewise/internal/saves/learning"
	"tilewise/logic/play"
)

// Store is an open data folder. Any goroutine may use it.
type Store struct {
	*autosave.Writer
	folder   *datadir.Folder
	reviews  learning.Reviews
	surveyor *surveyor
	follower *follower
	seeds    seeds
}

// Open starts a store. It calls report, unless that is nil, from any goroutine.
func Open(files storage.Files, dir string, report func(saves.Event)) *Store {
	return open(&datadir.Folder{Files: files, Dir: dir}, report)
}

// Look opens a store that sees all that a window would, but takes no lock, and writes only to memory.
func Look(files storage.Files, dir string, report func(saves.Event)) *Store {
	return open(&datadir.Folder{Files: &storage.Memory{Under: files}, Dir: dir, OnlyLooks: true}, report)
}

func open(folder *datadir.Folder, report func(saves.Event)) *Store {
	folder.Events = &saves.Events{Report: report}
	writer := autosave.Start(folder)
	surveyor := newSurveyor(folder, writer)
	return &Store{
		Writer:   writer,
		folder:   folder,
		reviews:  learning.Reviews{Folder: folder},
		surveyor: surveyor,
		follower: &follower{surveyor: surveyor},
	}
}

// Close writes what is left and stops the store.
func (s *Store) Close() error {
	s.surveyor.stop()
	s.follower.running.Wait()
	return s.Writer.Close()
}

// Index returns what the slots hold.
func (s *Store) Index() *index.Index {
	s.surveyor.surveyLatest()
	return s.LatestIndex()
}

// Refresh takes in all that other windows and sync tools have done to the folder. Play goes on meanwhile.
func (s *Store) Refresh() { s.surveyor.surveyAll() }

// Follow refreshes the store whenever the folder changes, until it is closed, and reports what that means
// for the slot in play. It leaves the first second to the start of the window.
func (s *Store) Follow() { s.follower.running.Go(s.follower.run) }

// PutReview keeps the result of a review.
func (s *Store) PutReview(id play.ID, review learning.Review) error { return s.reviews.Put(id, review) }
