package store

import (
	"errors"
	"io/fs"
	"os"
	"sync/atomic"

	atomicfile "github.com/natefinch/atomic"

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

	record  play.Record // the store's own copy, with every edit made
	pending []play.Edit
	rewrite bool // appending would not do
	closed  bool

	// The file as this store last left it.
	file   fs.FileInfo
	status play.Status
	// checkpoint is the length of the file's first line, once this store has written it. Nothing is
	// appended before then, as an editor may have saved the file in another encoding.
	checkpoint int64
}

// Create starts to save a new record.
func (s *Store) Create(record *play.Record) *Journal {
	j := s.newJournal(record)
	j.rewrite = true
	s.post(func() { s.journals = append(s.journals, j) })
	return j
}

func (s *Store) newJournal(record *play.Record) *Journal {
	j := &Journal{store: s, record: record.Clone(), status: record.Status}
	j.id.Store(new(record.ID))
	return j
}

// ID returns the record's ID, which changes if the game forks from another window's.
func (j *Journal) ID() play.ID { return *j.id.Load() }

// Append saves an edit soon. It never waits for the disk.
func (j *Journal) Append(edit play.Edit) {
	j.store.post(func() { j.add(edit) })
}

// Close says that no more edits will come.
func (j *Journal) Close() {
	j.store.post(func() { j.closed = true })
}

func (j *Journal) add(edit play.Edit) {
	j.record.Apply(edit)
	if last := len(j.pending) - 1; !j.rewrite && (last < 0 || !j.pending[last].Absorb(edit)) {
		j.pending = append(j.pending, edit)
	}
}

func (j *Journal) path() string   { return j.store.folder.record(j.ID()) }
func (j *Journal) changed() bool  { return j.rewrite || len(j.pending) > 0 }
func (j *Journal) finished() bool { return j.closed && !j.unsaved() }

// unsaved also holds for a closed game that still has a journal, so that games at rest are small.
func (j *Journal) unsaved() bool {
	return j.changed() || j.closed && j.journalSize() > 0
}

func (j *Journal) journalSize() int64 {
	if j.file == nil || j.checkpoint == 0 {
		return 0
	}
	return j.file.Size() - j.checkpoint
}

func (j *Journal) save() error {
	if !j.unsaved() {
		return nil
	}
	if j.touched() {
		if j.playedElsewhere() {
			if !j.changed() {
				j.file = nil
				return nil
			}
			j.fork()
			j.store.tell(Event{Kind: Forked, Path: j.path()})
		}
		j.rewrite = true
	}
	whole := j.rewrite || j.closed || j.checkpoint == 0 || j.journalSize() > max(minJournal, j.checkpoint)
	// Until a write is known to have worked, only a whole new file is sure to be right.
	edits := j.pending
	j.pending, j.rewrite = nil, true
	var err error
	if whole {
		err = j.writeCheckpoint()
	} else {
		err = j.writeEdits(edits)
	}
	if err != nil {
		return err
	}
	j.status, j.rewrite = j.record.Status, false
	j.file, err = os.Stat(j.path())
	return err
}

// touched reports whether anything else has written or removed the file.
func (j *Journal) touched() bool { return j.file != nil && changedSince(j.file, j.path()) }

func changedSince(before fs.FileInfo, path string) bool {
	info, err := os.Stat(path)
	return err != nil || before == nil || info.Size() != before.Size() || !info.ModTime().Equal(before.ModTime())
}

// playedElsewhere reports whether a touched file holds something that a rewrite would destroy.
func (j *Journal) playedElsewhere() bool {
	game, err := readRecord(j.path())
	if err != nil {
		return !errors.Is(err, fs.ErrNotExist)
	}
	return game.Record().Status != j.status
}

func (j *Journal) fork() {
	j.record.Fork()
	j.id.Store(new(j.record.ID))
	j.file = nil
}

func (j *Journal) writeCheckpoint() error {
	text, err := jsonLines(j.record)
	if err != nil {
		return err
	}
	size := int64(text.Len())
	if err := atomicfile.WriteFile(j.path(), text); err != nil {
		return err
	}
	j.checkpoint = size
	return nil
}

// writeEdits appends all the edits or none.
func (j *Journal) writeEdits(edits []play.Edit) error {
	text, err := jsonLines(edits...)
	if err != nil {
		return err
	}
	file, err := os.OpenFile(j.path(), os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	defer file.Close()
	if _, err = file.WriteAt(text.Bytes(), j.file.Size()); err == nil {
		err = file.Sync()
	}
	if err != nil {
		return errors.Join(err, file.Truncate(j.file.Size()))
	}
	return nil
}
