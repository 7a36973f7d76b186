package autosave

import (
	"slices"
	"time"

	"tilewise/internal/saves"
	"tilewise/internal/saves/bests"
	"tilewise/internal/saves/index"
	"tilewise/internal/saves/recordfile"
	"tilewise/logic/play"
)

// restTime is how long the player must have left a game alone before another machine's replaces it.
const restTime = 20 * time.Second

// Place is where a session stands.
type Place struct {
	Slot    play.Slot
	Journal *Journal
	Ahead   []index.Link
	// Best is the slot's best score as the session shows it.
	Best int64
	// Found is the game that was current when the session opened.
	Found play.ID
	Cause index.Cause
}

// playing is what the writer knows of the player, to tell whether the folder has news for them.
type playing struct {
	// Place is the latest that was marked, written or not.
	Place
	// edited is when the player last changed a game.
	edited time.Time
	// loaded has for each slot the latest time at which a game that was loaded had been played.
	loaded map[play.Slot]time.Time
}

// Mark makes a game its slot's current one, and the slot the one open last. It never waits for the disk.
func (w *Writer) Mark(place Place) {
	mark := index.Mark{Slot: place.Slot, Game: place.Journal.ID, Found: place.Found, Cause: place.Cause}
	mark.Ahead = slices.Clone(place.Ahead)
	now := play.Now()
	post := w.inbox.postPlay
	if place.Cause == index.Resumed {
		post = w.inbox.post // A window that has only caught up has no play of its own to stay with.
	}
	post(func() {
		// To play on in a line that is known to be the second is to choose it.
		playsFork := place.Cause == index.Played && place.Journal.hasForked
		if place.Cause >= index.Chosen || playsFork {
			// The game that is left may have come from a machine whose clock is fast.
			mark.Since = saves.Later(now, w.playing.loaded[place.Slot])
		}
		mark.Earned = bests.Of(&place.Journal.copy.Record)
		w.index.Mark(mark)
		w.playing.Place = place
	})
}

// NoteShownBest says which best score the session shows now, so that it is not told of that one again.
func (w *Writer) NoteShownBest(best int64) {
	w.inbox.post(func() { w.playing.Best = best })
}

// TellNews tells the session if its slot has gone on elsewhere, or has another best.
func (w *Writer) TellNews() {
	defer w.enter()()
	current := w.playing.Journal
	if current == nil || current.isClosed {
		return
	}
	entry := w.index.Known().Slots[w.playing.Slot]
	w.hasOffer.Store(w.isOffered(entry))
	hasRested := time.Since(w.playing.edited) >= restTime
	switch {
	case w.hasOffer.Load(), hasRested && current.isOutdated(entry):
		w.folder.Events.Tell(saves.Event{Kind: saves.Overtaken})
	case entry.Under(current.copy.Rules) != w.playing.Best:
		w.folder.Events.Tell(saves.Event{Kind: saves.NewBest})
	}
}

// Outdated reports whether a slot has gone on elsewhere, so that it is worth resuming afresh. Keys wait for
// its answer, so a window that has just played stays with its game unasked, unless a command has begun one.
// An idle one waits for any write that is under way, as its next key would otherwise fork the game.
func (w *Writer) Outdated(slot play.Slot, current *Journal) bool {
	if w.inbox.hasUnsavedPlay.Load() && !w.hasOffer.Load() {
		return false
	}
	defer w.enter()()
	entry := w.index.Latest().Slots[slot]
	return w.isOffered(entry) || current.isOutdated(entry)
}

// isOffered waits for the game's record, as the index may have come first.
func (w *Writer) isOffered(entry index.Entry) bool {
	return w.index.IsOnOffer(entry) && w.has(entry.Current)
}

// isOutdated is never true of a game that has unsaved moves.
func (j *Journal) isOutdated(entry index.Entry) bool {
	return !j.isDirty && (j.isReplaced(entry) || j.isOvertaken())
}

// isReplaced reports whether the game has been deleted, or the slot has another. That must have arrived, and
// not merely be what an older index names.
func (j *Journal) isReplaced(entry index.Entry) bool {
	if entry.Current == "" || entry.Current == j.ID() {
		return entry.Current == ""
	}
	other := j.folder.SkimGame(entry.Current).Copy
	if other == nil {
		return false
	}
	otherUsed := saves.Later(entry.Since, entry.TrustedTime(other.ID, other.Played))
	return j.copy.IsUnplayed() || !entry.TrustedTime(j.ID(), j.copy.Played).After(otherUsed)
}

// isOvertaken reports whether the game has gone on in its file. It changes nothing, and needs no lock.
func (j *Journal) isOvertaken() bool {
	stamp, err := j.folder.Stat(j.path())
	if err != nil || stamp == j.stamp {
		return false
	}
	return stamp == j.overtakenBy || j.copy.Against(j.folder.Skim(j.path()).Copy) == recordfile.Behind
}
