package store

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
	// ProgressMended means that a progress file was damaged, and what is sound in it has been saved again.
	ProgressMended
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

// outbox holds events until the store is free, so that a listener may use it.
type outbox struct {
	report func(Event)

	mu     sync.Mutex
	events []Event
	told   []Event
}

func (o *outbox) tell(event Event) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.events = append(o.events, event)
}

// tellOnce is tell for a file that stays as it is, and so is met again and again.
func (o *outbox) tellOnce(event Event) {
	o.mu.Lock()
	defer o.mu.Unlock()
	isSame := func(told Event) bool { return told.Kind == event.Kind && told.Path == event.Path }
	if !slices.ContainsFunc(o.told, isSame) {
		o.told = append(o.told, event)
		o.events = append(o.events, event)
	}
}

func (o *outbox) deliver() {
	o.mu.Lock()
	events := o.events
	o.events = nil
	o.mu.Unlock()
	for _, event := range events {
		if o.report != nil {
			o.report(event)
		}
	}
}
