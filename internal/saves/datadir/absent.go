package datadir

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
	"sync/atomic"

	"tilewise/internal/saves"
	"tilewise/internal/saves/recordfile"
)

var errOnlineOnly = errors.New("the file is only online")

// absence is what is known of records that are out of reach.
type absence struct {
	// hasStubs is true while iCloud keeps some only online, and hasVanished once the whole folder has gone.
	hasStubs, hasVanished atomic.Bool
	// isPresent is true while the folder of the records is known to be there.
	isPresent atomic.Bool
	// hasStarted is true once the start no longer waits for the folder.
	hasStarted atomic.Bool
}

// MayLackRecords reports whether a game may be out of reach, or lost to damage.
func (f *Folder) MayLackRecords() bool {
	return f.absence.hasStubs.Load() || f.absence.hasVanished.Load() || f.HasAside("")
}

// NoteStubs looks among the names of the records for what iCloud leaves in the place of one that is only online.
func (f *Folder) NoteStubs(names []string) {
	hasStubs := slices.ContainsFunc(names, func(name string) bool {
		return strings.HasPrefix(name, ".") && strings.HasSuffix(name, recordfile.Extension+".icloud")
	})
	f.absence.hasStubs.Store(hasStubs)
	if hasStubs {
		f.Events.TellOnce(saves.Event{Kind: saves.OnlineOnly, Path: f.Dir})
	}
}

// NoteAbsence tells the player if the folder has gone. It is for before a write, which would make it again.
func (f *Folder) NoteAbsence() {
	if !f.absence.isPresent.Load() {
		return
	}
	if _, err := f.Stat(f.Path(GamesName)); errors.Is(err, fs.ErrNotExist) {
		f.absence.isPresent.Store(false)
		f.absence.hasVanished.Store(true)
		f.Events.Tell(saves.Event{Kind: saves.Vanished, Path: f.Dir})
	}
}

// NotePresence is for when a game has been saved.
func (f *Folder) NotePresence() {
	if !f.absence.isPresent.Load() && !f.OnlyLooks {
		_, err := f.Stat(f.Path(GamesName))
		f.absence.isPresent.Store(err == nil)
	}
}

// HasStarted reports whether EndStart has been called.
func (f *Folder) HasStarted() bool { return f.absence.hasStarted.Load() }

// EndStart says that the window has what it needs to open.
func (f *Folder) EndStart() { f.absence.hasStarted.Store(true) }

// SkimAtHand is Skim for what a start may wait for. Until EndStart, it fails on a file that would first have to
// be downloaded.
func (f *Folder) SkimAtHand(path string) *Reading {
	r := &Reading{}
	r.File, r.Failure = f.readWhole(path, f.HasStarted())
	return r.skimmed()
}
