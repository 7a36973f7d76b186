package saves

import (
	"slices"
	"sync"
)

// EventKind says what happened to the saved games.
type EventKind uint8

const (
	// SetAside means that nothing in a damaged file could be used.
	SetAside EventKind = iota
	// Recovered means that a file was damaged, and its game goes on from the last sound move.
	Recovered
	// Doubtful means that a file was read, but may not mean what it was taken to.
	Doubtful
	// Newer means that a later version wrote the file, which is left untouched.
	Newer
	// Unreadable means that the file could not be read, and is left untouched.
	Unreadable
	// NotSaving means that the data folder cannot be written. It comes again when Kept, the refuge, changes.
	NotSaving
	// SavingAgain follows NotSaving once everything is written after all.
	SavingAgain
	// Forked means that a game was played two ways, and one of them is now a record of its own.
	Forked
	// Restored means that an older copy took a record's place, and the later moves were written back.
	Restored
	// Overtaken means that the slot in play has gone on elsewhere, and should now be resumed afresh.
	Overtaken
	// NewBest means that the best score of the slot in play is not the one on show.
	NewBest
	// ProgressRepaired means that a progress file was damaged, and what is sound in it has been saved again.
	ProgressRepaired
	// OnlineOnly means that some records are only in the cloud, and are missing until they are downloaded.
	OnlineOnly
	// Vanished means that the data folder has been moved or deleted, and is made again.
	Vanished
)

// Event is something that the player should be told, or shown.
type Event struct {
	Kind EventKind
	// Path is the file or folder concerned, and Kept is where a damaged file can now be found.
	Path, Kept string
	Err        error
}

// Events holds events back until Deliver, so that a listener is never called with a lock held.
type Events struct {
	// Report may be nil.
	Report func(Event)

	mu     sync.Mutex
	events []Event
	told   []Event
}

// Tell adds an event.
func (e *Events) Tell(event Event) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.events = append(e.events, event)
}

// TellOnce is Tell for a file that stays as it is, and so is met again and again.
func (e *Events) TellOnce(event Event) {
	e.mu.Lock()
	defer e.mu.Unlock()
	isSame := func(told Event) bool { return told.Kind == event.Kind && told.Path == event.Path }
	if !slices.ContainsFunc(e.told, isSame) {
		e.told = append(e.told, event)
		e.events = append(e.events, event)
	}
}

// Deliver reports the events so far.
func (e *Events) Deliver() {
	e.mu.Lock()
	events := e.events
	e.events = nil
	e.mu.Unlock()
	for _, event := range events {
		if e.Report != nil {
			e.Report(event)
		}
	}
}
