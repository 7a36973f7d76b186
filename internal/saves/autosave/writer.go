// Package autosave writes a player's moves to a data folder in the background. The caller's thread only hands
// over edits, and never waits for the disk. What cannot be written stays in memory, and is tried again.
package autosave

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"tilewise/internal/base/storage"
	"tilewise/internal/learn/progress"
	"tilewise/internal/saves"
	"tilewise/internal/saves/datadir"
	"tilewise/internal/saves/index"
	"tilewise/internal/saves/learning"
	"tilewise/logic/play"
)

const (
	// writeGap is the time from one write to the next. It gathers fast play, well within 250 ms.
	writeGap = 80 * time.Millisecond
	// retryGap is the wait before a failed write is tried again, unless a file is only busy.
	retryGap = 2 * time.Second
)

// Writer has all that a data folder does not have yet. Any goroutine may use it.
type Writer struct {
	folder  *datadir.Folder
	inbox   inbox
	stop    context.CancelFunc
	running sync.WaitGroup
	// hasOffer is true while the slot in play has a game to take up.
	hasOffer atomic.Bool
	// toldFailing is true from a NotSaving event to the next SavingAgain.
	toldFailing atomic.Bool

	// disk guards all below it, and every Journal. It is held while writing, so nothing that a move does
	// may take it, and nothing that holds it may wait for a reader.
	disk     saves.Gate
	journals []*Journal
	dropped  []play.ID
	index    *index.Keeper
	progress learning.Progress
	playing  playing
	trouble  trouble
}

// Start returns a writer that runs until it is closed.
func Start(folder *datadir.Folder) *Writer {
	w := &Writer{folder: folder, disk: saves.NewGate(), index: index.NewKeeper(folder)}
	w.inbox.wake = make(chan struct{}, 1)
	w.progress.Folder = folder
	w.playing.loaded = map[play.Slot]time.Time{}
	var open context.Context
	open, w.stop = context.WithCancel(context.Background())
	w.running.Go(func() { w.run(open) })
	return w
}

// Close writes what is left and stops the writer.
func (w *Writer) Close() error {
	w.stop()
	w.running.Wait()
	err := w.Flush()
	defer w.enter()()
	w.updateRefuge() // A file that is only busy has not been told of yet.
	return err
}

// Flush writes everything now, and waits a while for a file that is busy.
func (w *Writer) Flush() error { return storage.Patiently(w.TryFlush) }

// TryFlush is one try at writing. It also looks whether each game's file still has all its moves. A failure is
// told as an event too, so most callers need not check for one.
func (w *Writer) TryFlush() error {
	err := w.flush(func(j *Journal) bool { return j.needsSaving() || j.isChangedByAnother() })
	if err != nil {
		w.inbox.ring()
	}
	return err
}

// IsBehind reports whether a change has yet to be written. It never waits.
func (w *Writer) IsBehind() bool { return w.inbox.isBehind.Load() }

// LatestIndex returns the index as it will be written.
func (w *Writer) LatestIndex() *index.Index {
	defer w.enter()()
	return w.index.Latest()
}

// IsIndexChangedByAnother reports whether another has written the index since this was last asked.
func (w *Writer) IsIndexChangedByAnother() bool {
	defer w.enter()()
	return w.index.IsChangedByAnother()
}

// Correct changes the index, and tries to write it.
func (w *Writer) Correct(corrections ...index.Correction) error {
	// A writer that is woken for nothing would rest through the first save.
	if len(corrections) > 0 {
		w.inbox.post(func() { w.index.Correct(corrections...) })
	}
	return w.TryFlush()
}

// Note adds attempts to the progress in Learn.
func (w *Writer) Note(attempts ...progress.Attempt) {
	w.inbox.post(func() { w.progress.Add(attempts...) })
}

// Progress returns all attempts, from here and from other machines.
func (w *Writer) Progress() progress.Log {
	leave := w.enter()
	log := w.progress.Load()
	leave()
	_ = w.TryFlush()
	return log
}

// enter takes the disk and makes the posted changes. What it returns lets go, and delivers events.
func (w *Writer) enter() (leave func()) {
	leaveDisk := w.disk.Enter()
	for _, change := range w.inbox.take() {
		change()
	}
	return func() {
		leaveDisk()
		w.folder.Events.Deliver()
	}
}

func (w *Writer) run(open context.Context) {
	var retry <-chan time.Time
	for {
		select {
		case <-open.Done():
			return
		case <-w.inbox.wake:
		case <-retry:
		}
		begun := time.Now()
		switch err := w.flush((*Journal).needsSaving); {
		case err == nil:
			retry = w.nextSpare()
		case errors.Is(err, storage.ErrBusy):
			retry = time.After(writeGap)
		default:
			retry = time.After(retryGap)
		}
		if !saves.Rest(open, writeGap-time.Since(begun)) {
			return
		}
	}
}

// nextSpare rings when a game in play is due a spare. It is nil if none will be.
func (w *Writer) nextSpare() <-chan time.Time {
	defer w.enter()()
	if i := slices.IndexFunc(w.journals, (*Journal).lacksSpare); i >= 0 {
		return time.After(time.Until(w.journals[i].spare.notBefore))
	}
	return nil
}

func (w *Writer) flush(isDue func(*Journal) bool) error {
	defer w.enter()()
	w.folder.NoteAbsence()
	err := w.write(isDue)
	w.journals = slices.DeleteFunc(w.journals, (*Journal).isFinished)
	if err == nil && len(w.journals) > 0 {
		w.folder.NotePresence()
	}
	w.inbox.noteWrite(err)
	w.noteFailure(err)
	if err == nil || w.toldFailing.Load() {
		w.updateRefuge()
	}
	return err
}

func (w *Writer) write(isDue func(*Journal) bool) error {
	due := slices.DeleteFunc(slices.Clone(w.journals), func(j *Journal) bool { return !isDue(j) })
	if len(due) == 0 && len(w.dropped) == 0 && !w.index.NeedsSaving() && !w.progress.NeedsSaving() {
		return nil
	}
	unlock, err := w.folder.LockOutWriters()
	if err != nil {
		return err
	}
	defer unlock()
	return errors.Join(w.saveGames(due), w.progress.Save())
}

// saveGames saves records before the index that names them, and deletes only after
// it, so that a kill in between leaves nothing dangling.
func (w *Writer) saveGames(due []*Journal) (err error) {
	for _, j := range due {
		err = errors.Join(err, j.save())
	}
	if err != nil {
		return err
	}
	if err := w.index.Save(); err != nil {
		return err
	}
	return w.saveDropped()
}
