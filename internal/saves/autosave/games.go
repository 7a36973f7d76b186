package autosave

import (
	"errors"
	"io/fs"
	"slices"

	"tilewise/internal/saves"
	"tilewise/internal/saves/datadir"
	"tilewise/internal/saves/recordfile"
	"tilewise/logic/play"
)

// Create starts to save a new record.
func (w *Writer) Create(record *play.Record) *Journal {
	j := newJournal(w, recordfile.NewCopy(record))
	j.isDirty, j.hasSitting, j.spare.lags = true, true, true
	w.inbox.postPlay(func() { w.journals = append(w.journals, j) })
	return j
}

// Continue starts to save the edits to a game that has been read.
func (w *Writer) Continue(found *datadir.Reading) *Journal {
	j := journalOf(w, found)
	if found.Damage != nil {
		j.forkFrom(nil) // It could not be set aside, so it must not be written over.
	}
	defer w.enter()()
	slot := found.Copy.Rules.Slot()
	w.playing.loaded[slot] = saves.Later(w.playing.loaded[slot], found.Copy.Played)
	w.journals = append(w.journals, j)
	return j
}

// Reopen is asked first whenever a game is opened. It returns a nil journal if the disk has all of that game.
func (w *Writer) Reopen(id play.ID) (play.Record, *Journal) {
	defer w.enter()()
	w.index.NoteOpened(id)
	j := w.dirtyJournal(id)
	if j == nil {
		return play.Record{}, nil
	}
	j.isClosed = false
	return j.copy.Record.Clone(), j
}

func (w *Writer) dirtyJournal(id play.ID) *Journal {
	i := slices.IndexFunc(w.journals, func(j *Journal) bool { return j.ID() == id && j.isDirty })
	if i < 0 {
		return nil
	}
	return w.journals[i]
}

// UnsavedGames returns a copy of each game that is not all on the disk.
func (w *Writer) UnsavedGames() map[play.ID]*recordfile.Copy {
	defer w.enter()()
	games := map[play.ID]*recordfile.Copy{}
	for _, j := range w.journals {
		if j.isDirty {
			games[j.ID()] = j.copy.Clone()
		}
	}
	return games
}

// Has reports whether there is a record of this ID, saved or about to be.
func (w *Writer) Has(id play.ID) bool {
	defer w.enter()()
	return w.has(id)
}

func (w *Writer) has(id play.ID) bool {
	_, err := w.folder.Stat(w.folder.RecordPath(id))
	return !errors.Is(err, fs.ErrNotExist) || w.dirtyJournal(id) != nil
}

// Drop takes a game out of its undo chain. It stays a record, at its last move, if it has any.
func (w *Writer) Drop(id play.ID) {
	w.inbox.post(func() { w.dropped = append(w.dropped, id) })
}

func (w *Writer) saveDropped() error {
	for len(w.dropped) > 0 {
		id := w.dropped[0]
		w.dropped = w.dropped[1:]
		if err := w.drop(id); err != nil {
			return err
		}
	}
	return nil
}

// drop needs no replay, as a record states where its moves lead. It leaves a file that is not sound as it is.
func (w *Writer) drop(id play.ID) error {
	found := w.folder.SkimGame(id)
	if found.Sound() == nil {
		return nil
	}
	status, moves := found.Copy.Status, len(found.Copy.Moves)
	if moves == 0 {
		_ = w.folder.Remove(found.Path) // If it stays, it is only an empty game.
		return nil
	}
	if status.Cursor == moves || status.End == (play.Outcome{}) {
		return nil
	}
	status.Cursor, status.Outcome, status.End = moves, status.End, play.Outcome{}
	j := journalOf(w, found)
	j.isClosed, j.spare.isFinal = true, true // It has no new move to spare.
	j.add(play.Edit{Status: status})
	w.journals = append(w.journals, j)
	return j.save()
}
