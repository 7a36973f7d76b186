package autosave

import (
	"errors"
	"slices"
	"time"

	"tilewise/internal/base/storage"
	"tilewise/internal/learn/progress"
	"tilewise/internal/saves"
	"tilewise/internal/saves/index"
	"tilewise/internal/saves/learning"
	"tilewise/internal/saves/recordfile"
)

// trouble is what the writer knows of a data folder that cannot be written.
type trouble struct {
	// err is nil and since is zero while writes work.
	err   error
	since time.Time
	// refuge is nil if the app has named no places.
	refuge *refuge
	// place has all that is unsaved. It is "" if nothing is, or no place would take it.
	place string
}

// IsFailing reports whether the player has been told that moves are not being saved. It never waits.
func (w *Writer) IsFailing() bool { return w.toldFailing.Load() }

// noteFailure keeps quiet about a file that is busy for a moment, as happens all the time on Windows.
func (w *Writer) noteFailure(err error) {
	w.trouble.err = err
	if err == nil {
		w.trouble.since = time.Time{}
	} else if w.trouble.since.IsZero() {
		w.trouble.since = time.Now()
	}
	isBrief := errors.Is(err, storage.ErrBusy) && time.Since(w.trouble.since) < storage.Patience
	switch {
	case err == nil && w.toldFailing.Swap(false):
		w.folder.Events.Tell(saves.Event{Kind: saves.SavingAgain, Path: w.folder.Dir})
	case err != nil && !isBrief && !w.toldFailing.Swap(true):
		w.folder.Events.Tell(saves.Event{Kind: saves.NotSaving, Path: w.folder.Dir, Err: err})
	}
}

// Unsaved returns the games that the data folder lacks moves of, the latest first. Then comes the progress, if
// it lacks answers.
func (w *Writer) Unsaved() []Unsaved {
	defer w.enter()()
	return w.unsaved()
}

func (w *Writer) unsaved() (files []Unsaved) {
	for _, j := range slices.Backward(w.journals) {
		if j.isDirty && !j.copy.IsUnplayed() {
			files = append(files, Unsaved{Name: string(j.ID()) + recordfile.Extension, Text: j.copy.Rescue()})
		}
	}
	if log := w.progress.Unsaved(); log.Answers() > 0 {
		files = append(files, Unsaved{Name: learning.NewProgressName(), Text: log.Encode(), IsProgress: true})
	}
	return files
}

// Refuge returns the folder that has all of Unsaved, or "".
func (w *Writer) Refuge() string {
	defer w.enter()()
	return w.trouble.place
}

// UseRefuges names the folders that unsaved files may go to, the best first. It takes back what is there.
func (w *Writer) UseRefuges(places ...string) {
	if len(places) == 0 {
		return
	}
	var games []*recordfile.Copy
	opened := openRefuge(w.folder, places, func(text []byte) bool {
		if log, err := progress.Decode(text); err == nil {
			w.Note(log...)
			return true
		}
		game, err := recordfile.Decode(text)
		if err == nil {
			games = append(games, game.Copy())
		}
		return err == nil
	})
	slices.SortFunc(games, func(a, b *recordfile.Copy) int { return a.Played.Compare(b.Played) })
	for _, game := range games {
		w.takeBack(game)
	}
	defer w.enter()()
	w.trouble.refuge, w.trouble.place = opened, ""
}

// takeBack has a game wait in memory as it did before, so that play goes on in it even if it still cannot be saved.
func (w *Writer) takeBack(game *recordfile.Copy) {
	if game.Against(w.folder.SkimGame(game.ID).Copy).AddsNothing() {
		return
	}
	j := newJournal(w, game)
	j.isDirty, j.isClosed = true, true
	w.inbox.postPlay(func() { w.journals = append(w.journals, j) })
	w.Mark(Place{Slot: game.Rules.Slot(), Journal: j, Cause: index.Played})
}

// updateRefuge needs the disk.
func (w *Writer) updateRefuge() {
	t := &w.trouble
	if t.refuge == nil {
		return
	}
	unsaved, before := w.unsaved(), t.place
	t.place = t.refuge.keep(unsaved)
	if len(unsaved) > 0 && t.place != before {
		w.folder.Events.Tell(
			saves.Event{Kind: saves.NotSaving, Path: w.folder.Dir, Kept: t.place, Err: t.err},
		)
	}
}
