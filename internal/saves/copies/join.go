// Package copies joins a second copy of a record to the saved one, so that no move of either is lost. Such a copy
// is a sync tool's conflict copy, an import, or one of the spares that this package keeps.
package copies

import (
	"errors"

	"tilewise/internal/base/storage"
	"tilewise/internal/saves/datadir"
	"tilewise/internal/saves/recordfile"
	"tilewise/logic/play"
)

// Joined says what became of a copy.
type Joined uint8

const (
	// Known means that the saved game had all its moves.
	Known Joined = iota
	// Added means that there was no such game.
	Added
	// Further means that it has taken the place of a saved game which it goes on from.
	Further
	// Beside means that it parts ways with the saved game, and both are kept.
	Beside
)

// Join saves a sound copy. It gives the copy another ID if that goes Beside the saved one.
func Join(folder *datadir.Folder, incoming *recordfile.Copy) (joined Joined, err error) {
	const tries = 20 // A window may be playing that very game.
	for range tries {
		attempt := *incoming
		if joined, err = joinOnce(folder, &attempt); !errors.Is(err, storage.ErrChanged) {
			*incoming = attempt
			break
		}
	}
	return joined, err
}

func joinOnce(folder *datadir.Folder, incoming *recordfile.Copy) (Joined, error) {
	saved := folder.ReplayGame(incoming.ID)
	write := func() error {
		return folder.Change(saved.File, func() error { return folder.WriteRecord(incoming) })
	}
	switch {
	case saved.IsMissing():
		return Added, write()
	case errors.Is(saved.Failure, play.ErrNewer):
		return joinBeside(folder, incoming, nil)
	case saved.Failure != nil:
		return Known, saved.Failure
	case saved.Damage != nil:
		if err := folder.Repair(saved); err != nil {
			return Known, err
		}
		return joinOnce(folder, incoming)
	case saved.Copy.Setup == incoming.Setup:
		incoming.Inherit(saved.Copy)
	}
	how := incoming.Against(saved.Copy)
	if how == recordfile.Ahead {
		incoming.Complete(&saved.Copy.Record)
	}
	switch {
	case how == recordfile.Parted:
		return joinBeside(folder, incoming, saved.Copy)
	case how != recordfile.Ahead:
		return Known, Complete(folder, saved, &incoming.Record)
	case saved.Copy.Holds(incoming):
		return Known, write() // It has only been undone, or asked for a hint.
	}
	return Further, write()
}

// Complete gives a sound saved game the times and the name that it lacks, from a copy that has no move to add.
func Complete(folder *datadir.Folder, saved *datadir.Reading, from *play.Record) error {
	completed := saved.Copy.Clone()
	if !completed.Complete(from) {
		return nil
	}
	return folder.Change(saved.File, func() error { return folder.WriteRecord(completed) })
}

func joinBeside(folder *datadir.Folder, incoming, saved *recordfile.Copy) (Joined, error) {
	incoming.ForkFrom(saved)
	joined, err := joinOnce(folder, incoming)
	if joined == Added {
		joined = Beside
	}
	return joined, err
}
