package autosave

import (
	"errors"
	"io/fs"

	"tilewise/internal/base/storage"
	"tilewise/internal/saves"
	"tilewise/internal/saves/datadir"
	"tilewise/internal/saves/recordfile"
	"tilewise/logic/play"
)

// isChangedByAnother reports whether something else may have written the file since this journal last looked.
func (j *Journal) isChangedByAnother() bool {
	stamp, err := j.folder.Stat(j.path())
	if errors.Is(err, fs.ErrNotExist) {
		return j.isLost()
	}
	return err != nil || stamp != j.stamp && stamp != j.overtakenBy
}

// isLost reports whether a file that has gone is one that the player has not deleted: another process has
// set it aside, or it was played here and is still the current game.
func (j *Journal) isLost() bool {
	if j.folder.HasAside(j.ID()) {
		return true
	}
	return j.hasSitting && j.writer.index.Latest().Slots[j.copy.Rules.Slot()].Current == j.ID()
}

// reconcile makes sure that neither the journal nor its file can lose a move to the other. It leaves the
// journal dirty if the file has to be written, and then that is safe. The folder must be locked.
func (j *Journal) reconcile() error {
	stamp, err := j.folder.Stat(j.path())
	switch {
	case errors.Is(err, fs.ErrNotExist):
		j.stopAppending()
		j.isDirty = j.isDirty || j.isLost()
		return nil
	case err != nil:
		return j.noteUnreadable(err)
	case stamp == j.stamp:
		return nil
	}
	j.stopAppending()
	found := j.folder.Skim(j.path())
	if j.isDirty && j.copy.Against(found.Copy) == recordfile.Behind {
		found.Replayed() // Moves are left unwritten only for a file that really has them.
	}
	isNewer := errors.Is(found.Failure, play.ErrNewer)
	if found.Failure != nil && !isNewer {
		return j.noteUnreadable(found.Failure)
	}
	how := j.copy.Against(found.Copy)
	if sound := found.Sound(); sound != nil && (how == recordfile.Same || how == recordfile.Ahead) {
		j.copy.Complete(&sound.Record) // An import or a backup may have brought times.
	}
	switch {
	case isNewer || how == recordfile.Parted:
		j.forkFrom(found.Copy)
		j.folder.Events.Tell(saves.Event{Kind: saves.Forked, Path: j.path()})
		return j.reconcile() // The new name may have a copy of this line already.
	case how == recordfile.Behind:
		j.isDirty, j.overtakenBy = false, found.Stamp
	case how == recordfile.Ahead || found.Damage != nil:
		return j.overrule(found)
	default:
		j.stamp = found.Stamp
	}
	return nil
}

// noteUnreadable takes a failure to read the file. It is a failure to save only if there is something to write.
func (j *Journal) noteUnreadable(err error) error {
	if j.isDirty {
		return err
	}
	j.stopAppending()
	j.folder.TellUnreadable(j.path(), err)
	return nil
}

// forkFrom has the journal go on under a name of its own, beside the other copy, which may be nil.
func (j *Journal) forkFrom(other *recordfile.Copy) {
	j.copy.ForkFrom(other)
	j.id.Store(new(j.copy.ID))
	j.hasForked = true
	j.stamp, j.overtakenBy, j.isDirty = storage.Stamp{}, storage.Stamp{}, true
	j.stopAppending()
}

// overrule has a file written over that has nothing which the journal lacks.
func (j *Journal) overrule(found *datadir.Reading) error {
	j.isDirty = true
	switch {
	case j.hasFailed: // The journal's own write left it so.
	case found.Damage != nil:
		if err := j.folder.Replace(j.folder.AsidePath(found.File), found.Data); err != nil {
			return err
		}
		found.Copy = j.copy
		j.folder.TellOfDamage(found, nil)
	case found.Copy.Status != j.status && j.stamp != storage.Stamp{}:
		j.folder.Events.Tell(saves.Event{Kind: saves.Restored, Path: j.path()})
	}
	return nil
}
