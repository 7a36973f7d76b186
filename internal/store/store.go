// Package store keeps records in a folder. The caller's thread only hands over
// edits; a goroutine of the store's own writes them.
package store

import (
	"errors"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"tilewise/logic/play"
)

const (
	// writeGap is the rest between writes. It gathers fast play into few writes, well within 250 ms.
	writeGap = 80 * time.Millisecond
	// retryGap is the wait before a failed write is tried again.
	retryGap = 2 * time.Second
)

// Store is an open data folder. What it cannot write stays in memory and is tried again.
type Store struct {
	folder folder
	report func(Event)

	wake, stop, stopped chan struct{}

	inboxMu sync.Mutex
	inbox   []func()
	// behind is true from a change until it has been written.
	behind atomic.Bool

	// diskMu guards all below it, and every Journal. It is held while writing,
	// so nothing that a move does may take it.
	diskMu   sync.Mutex
	journals []*Journal
	marks    []mark
	dropped  []play.ID
	events   []Event
	failing  bool
	// spare stands in for an index file that must not be written over.
	spare *index
}

// Open starts a store. It calls report, from any goroutine, with what the player should know.
func Open(dir string, report func(Event)) *Store {
	s := &Store{
		folder: folder(dir), report: report,
		wake: make(chan struct{}, 1), stop: make(chan struct{}), stopped: make(chan struct{}),
	}
	go s.run()
	return s
}

// Close writes what is left and stops the store.
func (s *Store) Close() error {
	close(s.stop)
	<-s.stopped
	return s.Flush()
}

// Flush writes everything now.
func (s *Store) Flush() error {
	defer s.enter()()
	err := s.write()
	s.inboxMu.Lock()
	s.behind.Store(err != nil || len(s.inbox) > 0)
	s.inboxMu.Unlock()
	if failing := err != nil; failing != s.failing {
		s.failing = failing
		kind := SavingAgain
		if failing {
			kind = NotSaving
		}
		s.tell(Event{Kind: kind, Path: string(s.folder), Err: err})
	}
	return err
}

func (s *Store) run() {
	defer close(s.stopped)
	var retry <-chan time.Time
	sweep := sync.OnceFunc(s.folder.sweep)
	for {
		select {
		case <-s.stop:
			return
		case <-s.wake:
		case <-retry:
		}
		retry = nil
		if s.Flush() != nil {
			retry = time.After(retryGap)
		}
		sweep()
		select {
		case <-s.stop:
			return
		case <-time.After(writeGap):
		}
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

func (s *Store) nudge() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// enter takes diskMu and makes the posted changes. The function that it returns
// lets go, and only then reports events, so that a listener may use the store.
func (s *Store) enter() (leave func()) {
	s.diskMu.Lock()
	s.inboxMu.Lock()
	changes := s.inbox
	s.inbox = nil
	s.inboxMu.Unlock()
	for _, change := range changes {
		change()
	}
	return func() {
		events := s.events
		s.events = nil
		s.diskMu.Unlock()
		for _, event := range events {
			s.report(event)
		}
	}
}

// enterToRead is enter with the folder locked if it can be. A folder that is
// read-only, or not there yet, cannot be locked but can be read.
func (s *Store) enterToRead() (leave func()) {
	leaveStore := s.enter()
	unlock, _ := s.folder.lock()
	return func() {
		unlock()
		leaveStore()
	}
}

func (s *Store) tell(event Event) { s.events = append(s.events, event) }

func (s *Store) unsaved() bool {
	return len(s.marks) > 0 || len(s.dropped) > 0 || slices.ContainsFunc(s.journals, (*Journal).unsaved)
}

// write saves records before the index that names them, and deletes only after
// it, so that a kill in between leaves nothing dangling.
func (s *Store) write() error {
	defer func() { s.journals = slices.DeleteFunc(s.journals, (*Journal).finished) }()
	if !s.unsaved() {
		return nil
	}
	if err := os.MkdirAll(s.folder.games(), 0o700); err != nil {
		return err
	}
	unlock, err := s.folder.lock()
	if err != nil {
		return err
	}
	defer unlock()
	for _, j := range s.journals {
		err = errors.Join(err, j.save())
	}
	if err != nil {
		return err
	}
	if err := s.saveMarks(); err != nil {
		return err
	}
	return s.saveDropped()
}
