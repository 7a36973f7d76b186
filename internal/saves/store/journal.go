package store

import (
	"bytes"
	"sync/atomic"
	"time"

	"tilewise/internal/base/storage"
	"tilewise/logic/play"
)

// minJournal is how long a journal may always grow before it is folded into the
// checkpoint. Past that it may grow as long as the checkpoint, which keeps the
// bytes written for each move constant.
const minJournal = 64 << 10

// Journal is the way to save one game's edits.
type Journal struct {
	store *Store
	id    atomic.Pointer[play.ID]

	// version is the store's own copy, with every edit made. It is dirty while no file has all of it.
	version *version
	dirty   bool
	// sitting is true once this journal has one in the history.
	sitting bool
	// closed is true once the game has been left, and spared once its spare has been written then.
	closed, spared bool
	// spareLags is true while its spare lacks some edit. One may be written from spareFrom on.
	spareLags bool
	spareFrom time.Time

	// stamp and status are those of the file as this journal last left it, or found it.
	stamp  storage.Stamp
	status play.Status
	// foldAt is the size at which the file becomes one checkpoint again. It is 0 if nothing may be appended.
	foldAt  int64
	pending []savedEdit
	// appended is true while the file has edits of this journal's.
	appended bool
	// hasForked is true once the game has had to go on under a name of its own.
	hasForked bool
	// failed is true from a write that may have left anything behind, until one works.
	failed bool
	// overtakenBy is the stamp of a file that was found to have all of the version and more.
	overtakenBy storage.Stamp
}

// Create starts to save a new record.
func (s *Store) Create(record *play.Record) *Journal {
	j := s.newJournal(&version{Record: record.Clone(), History: newHistory()})
	j.dirty, j.sitting, j.spareLags = true, true, true
	s.postPlay(func() { s.journals = append(s.journals, j) })
	return j
}

func (s *Store) newJournal(v *version) *Journal {
	j := &Journal{store: s, version: v, status: v.Status}
	j.id.Store(new(v.ID))
	return j
}

// journalOf goes on with a file as it was read.
func (s *Store) journalOf(r *reading) *Journal {
	j := s.newJournal(r.version)
	j.stamp = r.stamp
	// An editor may have saved it in another encoding.
	isPlain := bytes.HasPrefix(r.data, []byte(`{"`)) && bytes.HasSuffix(r.data, []byte("}\n"))
	if isPlain && r.warning == nil && r.statedID == r.version.ID {
		j.foldAt = foldSize(int64(bytes.IndexByte(r.data, '\n')))
	}
	return j
}

func foldSize(checkpoint int64) int64 { return checkpoint + max(minJournal, checkpoint) }

// ID returns the record's ID, which changes if the game forks from one that was played elsewhere.
func (j *Journal) ID() play.ID { return *j.id.Load() }

// Append saves an edit soon. It never waits for the disk.
func (j *Journal) Append(edit play.Edit) {
	j.store.postPlay(func() {
		j.add(edit)
		j.store.edited = time.Now()
	})
}

// Close says that no more edits will come.
func (j *Journal) Close() {
	j.store.post(func() { j.closed = true })
}

func (j *Journal) add(edit play.Edit) {
	j.version.Apply(edit)
	j.dirty, j.spareLags = true, true
	if last := len(j.pending) - 1; last >= 0 && j.pending[last].Absorb(edit) {
		return
	}
	saved := savedEdit{Edit: edit}
	if !j.sitting {
		saved.Sitting, j.sitting = newSittingName(), true
	}
	j.version.History = j.version.History.after(saved.Sitting)
	if j.foldAt > 0 {
		j.pending = append(j.pending, saved)
	}
}

func (j *Journal) path() string { return j.store.folder.record(j.ID()) }

// unsaved also holds for a closed game that still has edits in its file, so that games at rest are small.
func (j *Journal) unsaved() bool { return j.dirty || j.isDueToFold() || j.isDueASpare() }

func (j *Journal) finished() bool { return j.closed && !j.unsaved() }

// stopAppending is for when only a whole new file is sure to be right.
func (j *Journal) stopAppending() { j.foldAt, j.pending, j.appended = 0, nil, false }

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
	switch {
	case j.dirty && j.foldAt == 0:
		return j.writeCheckpoint()
	case j.dirty && j.writeEdits() != nil:
		j.stopAppending()
		return j.write()
	case j.isDueToFold() && j.writeCheckpoint() != nil:
		j.foldAt, j.appended = foldSize(j.stamp.Size), false // The moves are safe, so this can wait.
	}
	return nil
}

func (j *Journal) isDueToFold() bool {
	return j.appended && j.stamp.Size > 0 && (j.closed || j.stamp.Size > j.foldAt)
}

func (j *Journal) writeCheckpoint() error {
	text, err := j.version.encode()
	if err == nil {
		err = j.store.folder.Replace(j.path(), text)
	}
	if err == nil {
		j.foldAt, j.appended = foldSize(int64(len(text))), false
	}
	return j.wrote(int64(len(text)), err)
}

func (j *Journal) writeEdits() error {
	text, err := jsonLines(j.pending...)
	if err == nil {
		err = j.store.folder.Append(j.path(), j.stamp.Size, text)
	}
	j.appended = err == nil
	return j.wrote(j.stamp.Size+int64(len(text)), err)
}

// wrote notes the outcome of a write that should have left a file of this size.
func (j *Journal) wrote(size int64, err error) error {
	if j.failed = err != nil; j.failed {
		return err
	}
	j.dirty, j.pending, j.status = false, nil, j.version.Status
	if j.stamp, err = j.store.folder.Stat(j.path()); err != nil || j.stamp.Size != size {
		j.stamp = storage.Stamp{} // A sync tool takes no lock, so the file may be another's already.
	}
	return nil
}
