package datadir

import (
	"errors"

	"tilewise/internal/base/storage"
	"tilewise/internal/saves"
)

// Repair tells the player what is wrong with a record, if anything. A damaged one is set aside, and its sound
// part takes its place. It fails if that could not be done.
func (f *Folder) Repair(r *Reading) error {
	f.TellOf(r)
	if r.Damage == nil {
		return nil
	}
	err := f.Change(r.File, func() error {
		if r.Copy == nil {
			return f.Rename(r.Path, f.AsidePath(r.File))
		}
		if err := f.Replace(f.AsidePath(r.File), r.Data); err != nil {
			return err
		}
		return f.WriteRecord(r.Copy)
	})
	f.TellOfDamage(r, err)
	return err
}

// IsSetAside reports whether a record is missing because it was too damaged to keep, and not because the player
// has deleted it.
func (f *Folder) IsSetAside(r *Reading) bool { return r.IsMissing() && f.HasAside(r.NamedID()) }

// TellOf tells the player why a record could not be read, or of its warning.
func (f *Folder) TellOf(r *Reading) {
	switch {
	case f.IsSetAside(r): // That has been told.
	case r.Failure != nil:
		f.TellUnreadable(r.Path, r.Failure)
	case r.Warning != nil:
		f.Events.TellOnce(saves.Event{Kind: saves.Doubtful, Path: r.Path, Err: r.Warning})
	}
}

// TellOfDamage tells the player of a damaged record. The error is that of setting it aside.
func (f *Folder) TellOfDamage(r *Reading, err error) {
	event := saves.Event{Kind: saves.Recovered, Path: r.Path, Kept: f.AsidePath(r.File), Err: r.Damage}
	if r.Copy == nil {
		event.Kind = saves.SetAside
	}
	switch {
	case errors.Is(err, storage.ErrChanged): // It was only being written.
	case err != nil:
		event.Kept = r.Path
		f.Events.TellOnce(event)
	default:
		f.Events.Tell(event)
	}
}
