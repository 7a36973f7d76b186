package autosave

import (
	"sync/atomic"
	"time"

	"tilewise/internal/base/storage"
	"tilewise/internal/saves/datadir"
	"tilewise/internal/saves/recordfile"
	"tilewise/logic/play"
)

// minJournal is how long a journal may always grow before it is folded into the
// checkpoint. Past that it may grow as long as the checkpoint, which keeps the
// bytes written for each move constant.
const minJournal = 64 << 10

// Journal is the way to save one game's edits.
type Journal struct {
	writer *Writer
	folder *datadir.Folder
	id     atomic.Pointer[play.ID]

	// copy is the writer's own, with every edit made. It is dirty while no file has all of it.
	copy    *recordfile.Copy
	isDirty bool
	// hasSitting is true once this journal has one in the history.
	hasSitting bool
	// isClosed is true once the game has been left.
	isClosed bool
	spare    spareState

	// stamp and status are those of the file as this journal last left it, or found it.
	stamp  storage.Stamp
	status play.Status
	// foldAt is the size at which the file becomes one checkpoint again. It is 0 if nothing may be appended.
	foldAt  int64
	pending []recordfile.Edit
	// hasAppended is true while the file has edits of this journal's.
	hasAppended bool
	// hasForked is true once the game has had to go on under a name of its own.
	hasForked bool
	// hasFailed is true from a write that may have left anything behind, until one works.
	hasFailed bool
	// overtakenBy is the stamp of a file that was found to have all of the copy and more.
	overtakenBy storage.Stamp
}

func newJournal(w *Writer, c *recordfile.Copy) *Journal {
	j := &Journal{writer: w, folder: w.folder, copy: c, status: c.Status}
	j.id.Store(new(c.ID))
	return j
}

// journalOf goes on with a file as it was read.
func journalOf(w *Writer, found *datadir.Reading) *Journal {
	j := newJournal(w, found.Copy)
	j.stamp = found.Stamp
	isAsStated := found.Warning == nil && found.StatedID == found.Copy.ID
	if size := recordfile.CheckpointSize(found.Data); size > 0 && isAsStated {
		j.foldAt = foldSize(size)
	}
	return j
}

func foldSize(checkpoint int64) int64 { return checkpoint + max(minJournal, checkpoint) }

// ID returns the record's ID, which changes if the game forks from one that was played elsewhere.
func (j *Journal) ID() play.ID { return *j.id.Load() }

// Append saves an edit soon. It never waits for the disk.
func (j *Journal) Append(edit play.Edit) {
	j.writer.inbox.postPlay(func() {
		j.add(edit)
		j.writer.playing.edited = time.Now()
	})
}

// Close says that no more edits will come.
func (j *Journal) Close() {
	j.writer.inbox.post(func() { j.isClosed = true })
}

func (j *Journal) add(edit play.Edit) {
	format := j.copy.Format
	if j.copy.Apply(edit); j.copy.Format != format {
		j.stopAppending() // Only a checkpoint states the format.
	}
	j.isDirty, j.spare.lags = true, true
	if last := len(j.pending) - 1; last >= 0 && j.pending[last].Absorb(edit) {
		return
	}
	saved := recordfile.Edit{Edit: edit}
	if !j.hasSitting {
		saved.Sitting, j.hasSitting = play.RandomName(), true
	}
	j.copy.History = j.copy.History.After(saved.Sitting)
	if j.foldAt > 0 {
		j.pending = append(j.pending, saved)
	}
}

func (j *Journal) path() string { return j.folder.RecordPath(j.ID()) }

func (j *Journal) needsSaving() bool { return j.isDirty || j.isDueToFold() || j.isDueASpare() }

func (j *Journal) isFinished() bool { return j.isClosed && !j.needsSaving() }

// stopAppending is for when only a whole new file is sure to be right.
func (j *Journal) stopAppending() { j.foldAt, j.pending, j.hasAppended = 0, nil, false }

func (j *Journal) save() error {
	err := j.write()
	if err == nil && j.isDueASpare() {
		j.writeSpare()
	}
	return err
}

// write appends if it can, as that needs the least room, and works while a reader holds the file.
func (j *Journal) write() error {
	if err := j.reconcile(); err != nil {
		return err
	}
	if j.isDirty && j.foldAt == 0 {
		return j.writeCheckpoint()
	}
	if j.isDirty && j.writeEdits() != nil {
		j.stopAppending()
		return j.write()
	}
	if j.isDueToFold() && j.writeCheckpoint() != nil {
		j.foldAt, j.hasAppended = foldSize(j.stamp.Size), false // The moves are safe, so this can wait.
	}
	return nil
}

// isDueToFold also holds for a game that has been left, so that games at rest are small.
func (j *Journal) isDueToFold() bool {
	return j.hasAppended && j.stamp.Size > 0 && (j.isClosed || j.stamp.Size > j.foldAt)
}

func (j *Journal) writeCheckpoint() error {
	text, err := j.copy.Encode()
	if err == nil {
		err = j.folder.Replace(j.path(), text)
	}
	if err == nil {
		j.foldAt, j.hasAppended = foldSize(int64(len(text))), false
	}
	return j.noteWrite(int64(len(text)), err)
}

func (j *Journal) writeEdits() error {
	text, err := recordfile.EncodeEdits(j.pending)
	if err == nil {
		err = j.folder.Append(j.path(), j.stamp.Size, text)
	}
	j.hasAppended = err == nil
	return j.noteWrite(j.stamp.Size+int64(len(text)), err)
}

// noteWrite takes the outcome of a write that should have left a file of this size.
func (j *Journal) noteWrite(size int64, err error) error {
	if j.hasFailed = err != nil; j.hasFailed {
		return err
	}
	j.isDirty, j.pending, j.status = false, nil, j.copy.Status
	if j.stamp, err = j.folder.Stat(j.path()); err != nil || j.stamp.Size != size {
		j.stamp = storage.Stamp{} // A sync tool takes no lock, so the file may be another's already.
	}
	return nil
}
