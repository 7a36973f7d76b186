// Package store keeps records in a folder. The caller's thread only hands over
// edits; a goroutine of the store's own writes them.
//
// Other windows and sync tools change the folder too. So a file is only ever replaced by one that has all
// its moves, and the index is only a hint, which the records overrule.
package store

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"tilewise/internal/base/storage"
	"tilewise/logic/play"
)

const (
	// writeGap is the time from one write to the next. It gathers fast play, well within 250 ms.
	writeGap = 80 * time.Millisecond
	// retryGap is the wait before a failed write is tried again, unless a file is only busy.
	retryGap = 2 * time.Second
)

// Store is an open data folder. What it cannot write stays in memory and is tried again.
type Store struct {
	folder folder
	outbox outbox
	// onlyLooks is true if nothing that the store does can harm a file.
	onlyLooks bool

	open    context.Context
	stop    context.CancelFunc
	workers sync.WaitGroup
	wake    chan struct{}

	inboxMu sync.Mutex
	inbox   []func()
	// behind is true from a change until it has been written.
	behind atomic.Bool
	// hasUnsavedPlay is behind for the changes that are a session's moves, or its choice of a game.
	hasUnsavedPlay atomic.Bool
	// hasOffer is true while the slot in play has a game to take up.
	hasOffer atomic.Bool
	// toldFailing is true from a NotSaving event to the next SavingAgain.
	toldFailing atomic.Bool
	// awaitsCopy is set when a conflict copy may still have been arriving.
	awaitsCopy atomic.Bool
	// merges counts the backups that are being merged.
	merges atomic.Int32

	catalog catalog
	proofs  proofs

	// disk guards all below it, and every Journal. It is held while writing, so nothing that a move does
	// may take it, and nothing that holds it may wait for a reader.
	disk     gate
	journals []*Journal
	dropped  []play.ID
	shelving shelving
	learning learning
	// edited is when the player last changed a game.
	edited time.Time
	// loaded has for each slot the latest time at which a game that was loaded had been played.
	loaded map[play.Slot]time.Time
	// failure is nil and failingSince is zero while writes work.
	failure      error
	failingSince time.Time
	refuge       refuge
	// hasSeenGames is true while the folder of the records is known to be there.
	hasSeenGames bool
}

// gate is a mutex that tests on a made-up clock can wait for.
type gate chan struct{}

func newGate() gate { return make(gate, 1) }

func (g gate) enter() (leave func()) {
	g <- struct{}{}
	return func() { <-g }
}

// Open starts a store. It calls report, unless that is nil, from any goroutine.
func Open(files storage.Files, dir string, report func(Event)) *Store {
	s := &Store{folder: folder{Files: files, dir: dir}, wake: make(chan struct{}, 1), disk: newGate()}
	s.outbox.report = report
	s.catalog.gate = newGate()
	s.proofs.stamps = map[play.ID]storage.Stamp{}
	s.loaded = map[play.Slot]time.Time{}
	s.shelving = newShelving(s.folder, &s.outbox)
	s.open, s.stop = context.WithCancel(context.Background())
	s.workers.Go(s.run)
	return s
}

// Close writes what is left and stops the store.
func (s *Store) Close() error {
	s.stop()
	s.workers.Wait()
	err := s.Flush()
	defer s.enter()()
	s.rescue() // A file that is only busy has not been told of yet.
	return err
}

// Flush writes everything now, and waits a while for a file that is busy.
func (s *Store) Flush() error { return storage.Patiently(s.check) }

// IsBehind reports whether a change has yet to be written. It never waits.
func (s *Store) IsBehind() bool { return s.behind.Load() }

// IsFailing reports whether the player has been told that moves are not being saved. It never waits.
func (s *Store) IsFailing() bool { return s.toldFailing.Load() }

// check is one try at writing, which also looks whether each game's file still has all its moves.
func (s *Store) check() error {
	err := s.flush(func(j *Journal) bool { return j.unsaved() || j.touched() })
	if err != nil {
		s.nudge()
	}
	return err
}

func (s *Store) flush(isDue func(*Journal) bool) error {
	defer s.enter()()
	s.noteAbsence()
	err := s.write(isDue)
	if err == nil {
		s.notePresence()
	}
	s.inboxMu.Lock()
	isBehind := err != nil || len(s.inbox) > 0
	s.behind.Store(isBehind)
	if !isBehind {
		s.hasUnsavedPlay.Store(false)
	}
	s.inboxMu.Unlock()
	s.noteFailure(err)
	if err == nil || s.toldFailing.Load() {
		s.rescue()
	}
	return err
}

// noteFailure keeps quiet about a file that is busy for a moment, as happens all the time on Windows.
func (s *Store) noteFailure(err error) {
	s.failure = err
	if err == nil {
		s.failingSince = time.Time{}
	} else if s.failingSince.IsZero() {
		s.failingSince = time.Now()
	}
	isBrief := errors.Is(err, storage.ErrBusy) && time.Since(s.failingSince) < storage.Patience
	switch {
	case err == nil && s.toldFailing.Swap(false):
		s.outbox.tell(Event{Kind: SavingAgain, Path: s.folder.dir})
	case err != nil && !isBrief && !s.toldFailing.Swap(true):
		s.outbox.tell(Event{Kind: NotSaving, Path: s.folder.dir, Err: err})
	}
}

func (s *Store) run() {
	var retry <-chan time.Time
	for {
		select {
		case <-s.open.Done():
			return
		case <-s.wake:
		case <-retry:
		}
		begun := time.Now()
		switch err := s.flush((*Journal).unsaved); {
		case err == nil:
			retry = s.nextSpare()
		case errors.Is(err, storage.ErrBusy):
			retry = time.After(writeGap)
		default:
			retry = time.After(retryGap)
		}
		if !s.rest(writeGap - time.Since(begun)) {
			return
		}
	}
}

// rest reports whether the store is still open after a wait.
func (s *Store) rest(wait time.Duration) bool {
	select {
	case <-s.open.Done():
		return false
	case <-time.After(wait):
		return true
	}
}

// post queues a change to the store's state without waiting for the disk.
func (s *Store) post(change func()) {
	s.inboxMu.Lock()
	s.inbox = append(s.inbox, change)
	s.behind.Store(true)
	s.inboxMu.Unlock()
	s.nudge()
}

// postPlay is post for a move, or the choice of a game.
func (s *Store) postPlay(change func()) {
	s.hasUnsavedPlay.Store(true) // Set after the post, it could outlast the write that should clear it.
	s.post(change)
}

func (s *Store) nudge() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// enter takes the disk and makes the posted changes. What it returns lets go, and reports events.
func (s *Store) enter() (leave func()) {
	leaveDisk := s.disk.enter()
	s.inboxMu.Lock()
	changes := s.inbox
	s.inbox = nil
	s.inboxMu.Unlock()
	for _, change := range changes {
		change()
	}
	return func() {
		leaveDisk()
		s.outbox.deliver()
	}
}

func (s *Store) write(isDue func(*Journal) bool) error {
	defer func() { s.journals = slices.DeleteFunc(s.journals, (*Journal).finished) }()
	due := slices.DeleteFunc(slices.Clone(s.journals), func(j *Journal) bool { return !isDue(j) })
	if len(due) == 0 && len(s.dropped) == 0 && !s.shelving.unsaved() && !s.learning.isDirty {
		return nil
	}
	unlock, err := s.folder.lock()
	if err != nil {
		return err
	}
	defer unlock()
	return errors.Join(s.saveGames(due), s.saveProgress())
}

// saveGames saves records before the index that names them, and deletes only after
// it, so that a kill in between leaves nothing dangling.
func (s *Store) saveGames(due []*Journal) (err error) {
	for _, j := range due {
		err = errors.Join(err, j.save())
	}
	if err != nil {
		return err
	}
	if err := s.shelving.save(); err != nil {
		return err
	}
	return s.saveDropped()
}
