package store

import (
	"errors"
	"io/fs"

	"tilewise/internal/base/storage"
	"tilewise/logic/play"
)

// touched reports whether something else may have written the file since this journal last looked.
func (j *Journal) touched() bool {
	stamp, err := j.store.folder.Stat(j.path())
	if errors.Is(err, fs.ErrNotExist) {
		return j.isMissed()
	}
	return err != nil || stamp != j.stamp && stamp != j.overtakenBy
}

// isMissed reports whether a file that has gone is one that the player has not deleted: another process has
// set it aside, or it was played here and is still the current game.
func (j *Journal) isMissed() bool {
	return j.store.folder.hasAside(string(j.ID())+Extension) ||
		j.sitting && j.store.shelving.latest().Slots[j.version.Rules.Slot()].Current == j.ID()
}

// reconcile makes sure that neither the journal nor its file can lose a move to the other. It leaves the
// journal dirty if the file has to be written, and then that is safe. The folder must be locked.
func (j *Journal) reconcile() error {
	stamp, err := j.store.folder.Stat(j.path())
	switch {
	case errors.Is(err, fs.ErrNotExist):
		j.stopAppending()
		j.dirty = j.dirty || j.isMissed()
		return nil
	case err != nil:
		return j.unread(err)
	case stamp == j.stamp:
		return nil
	}
	j.stopAppending()
	found := j.store.folder.skim(j.path())
	if j.dirty && j.version.against(found.version) == behind {
		found.replayed() // Moves are left unwritten only for a file that really has them.
	}
	if found.failure != nil && !errors.Is(found.failure, play.ErrNewer) {
		return j.unread(found.failure)
	}
	switch how := j.version.against(found.version); {
	case found.failure != nil || how == parted:
		j.leaveFile(found.version)
		j.store.outbox.tell(Event{Kind: Forked, Path: j.path()})
		return j.reconcile() // The new name may have a copy of this line already.
	case how == behind:
		j.dirty, j.overtakenBy = false, found.stamp
	case how == ahead || found.damage != nil:
		return j.overrule(found)
	default:
		j.stamp = found.stamp
	}
	return nil
}

// unread takes a failure to read the file, which is one to save only if there is something to write.
func (j *Journal) unread(err error) error {
	if j.dirty {
		return err
	}
	j.stopAppending()
	j.store.outbox.tellOnce(Event{Kind: Unreadable, Path: j.path(), Err: err})
	return nil
}

// leaveFile has the journal go on under a name of its own, beside the other version, which may be nil.
func (j *Journal) leaveFile(other *version) {
	j.version.forkFrom(other)
	j.id.Store(new(j.version.ID))
	j.hasForked = true
	j.stamp, j.overtakenBy, j.dirty = storage.Stamp{}, storage.Stamp{}, true
	j.stopAppending()
}

// overrule has a file written over that has nothing which the journal lacks.
func (j *Journal) overrule(found *reading) error {
	j.dirty = true
	switch {
	case j.failed: // The journal's own write left it so.
	case found.damage != nil:
		if err := j.store.folder.Replace(j.store.folder.aside(found.contents), found.data); err != nil {
			return err
		}
		found.version = j.version
		j.store.tellOfDamage(found, nil)
	case found.version.Status != j.status && j.stamp != storage.Stamp{}:
		j.store.outbox.tell(Event{Kind: Restored, Path: j.path()})
	}
	return nil
}

// isOvertaken reports whether the game has gone on in its file. It changes nothing, and needs no lock.
func (j *Journal) isOvertaken() bool {
	stamp, err := j.store.folder.Stat(j.path())
	if err != nil || stamp == j.stamp {
		return false
	}
	return stamp == j.overtakenBy || j.version.against(j.store.folder.skim(j.path()).version) == behind
}
