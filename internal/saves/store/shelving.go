package store

import (
	"bytes"
	"errors"
	"io/fs"
	"slices"
	"time"

	"tilewise/logic/play"
)

// Place is where a session stands.
type Place struct {
	Slot play.Slot
	// Journal names the current game, whose ID may change in saving.
	Journal *Journal
	Ahead   []Link
	// Best is the slot's best score as the session shows it.
	Best int64
	// Found is the game that was current when the session opened.
	Found play.ID
	Cause Cause
}

// Cause is why a session stands in a place. Each weighs more than the one before.
type Cause uint8

const (
	// Resumed means that the player has done nothing yet, so any game that has become current since stays so.
	Resumed Cause = iota
	// Played means that the player has changed the game.
	Played
	// Chosen means that the player has asked for this game, so none that was played before takes its place.
	Chosen
	// Offered means that a command has begun the game, for a window to take up.
	Offered
)

// mark is a place that is not in the index yet.
type mark struct {
	Place
	since  time.Time
	earned Scores
}

// correction changes a shelf, as far as nothing else has since it was looked at.
type correction struct {
	slot     play.Slot
	was, now Shelf
	// isLatest makes the slot the one that was open last.
	isLatest bool
}

// shelving keeps the index. It lays this store's changes over whatever others have written.
type shelving struct {
	folder folder
	outbox *outbox

	// saved is the index as it was last read or written, and text is its file. It stands in for one that
	// is lost, damaged or not ours to read.
	saved *Shelves
	text  []byte
	// isForeign is set when the file is found to have been changed by another.
	isForeign bool
	// damage is what was wrong with the file when it was last read.
	damage error

	corrections []correction
	marks       []mark
	// place is the latest that was marked, written or not.
	place Place
	// opened has the games that a session has tried to open.
	opened map[play.ID]bool
}

func newShelving(f folder, out *outbox) shelving {
	return shelving{folder: f, outbox: out, saved: &Shelves{}, opened: map[play.ID]bool{}}
}

// Mark makes a game its slot's current one, and the slot the one open last. It never waits for the disk.
func (s *Store) Mark(place Place) {
	place.Ahead = slices.Clone(place.Ahead)
	now := stampNow()
	s.postPlay(func() {
		latest := mark{Place: place}
		// To play on in a line that is known to be the second is to choose it.
		if place.Cause >= Chosen || place.Cause == Played && place.Journal.hasForked {
			// The game that is left may have come from a machine whose clock is fast.
			latest.since = later(now, s.loaded[place.Slot])
		}
		s.shelving.add(latest)
	})
}

// Shows notes that the session shows another best score, and stands where it stood.
func (s *Store) Shows(best int64) {
	s.post(func() { s.shelving.place.Best = best })
}

// Shelves returns what the slots hold.
func (s *Store) Shelves() *Shelves {
	s.glance()
	return s.shelves()
}

func (s *Store) shelves() *Shelves {
	defer s.enter()()
	return s.shelving.latest()
}

func (s *shelving) add(latest mark) {
	latest.earned = ScoresOf(&latest.Journal.version.Record)
	if i := slices.IndexFunc(s.marks, func(m mark) bool { return m.Slot == latest.Slot }); i >= 0 {
		earlier := s.marks[i]
		latest.since, latest.earned = later(latest.since, earlier.since), latest.earned.With(earlier.earned)
		latest.Found, latest.Cause = earlier.Found, max(latest.Cause, earlier.Cause)
		s.marks = slices.Delete(s.marks, i, i+1)
	}
	s.marks, s.place = append(s.marks, latest), latest.Place
}

func (s *shelving) unsaved() bool {
	return len(s.marks) > 0 || len(s.corrections) > 0 || s.damage != nil
}

func (s *shelving) latest() *Shelves {
	s.read()
	return s.changed()
}

// isOnOffer reports whether a shelf has a game that this store's sessions have yet to take up.
func (s *shelving) isOnOffer(shelf Shelf) bool { return shelf.Offered && !s.opened[shelf.Current] }

// changed returns the saved index with the corrections, and then the marks.
func (s *shelving) changed() *Shelves {
	shelves := s.saved.clone()
	for _, c := range s.corrections {
		c.apply(shelves)
	}
	for _, m := range s.marks {
		shelf := shelves.Slots[m.Slot]
		shelf.Scores = shelf.With(m.earned)
		if s.takesShelf(m, shelf) {
			shelf.Current, shelf.Ahead, shelf.Offered = m.Journal.ID(), m.Ahead, m.Cause == Offered
			shelf.Since = later(shelf.Since, m.since)
		}
		shelves.put(m.Slot, shelf)
		shelves.touch(m.Slot)
	}
	return shelves
}

func (s *shelving) takesShelf(m mark, shelf Shelf) bool {
	if m.Cause == Resumed {
		return shelf.Current == m.Found
	}
	return m.Cause == Offered || !s.isOnOffer(shelf)
}

func (c correction) apply(shelves *Shelves) {
	shelf := shelves.Slots[c.slot]
	if shelf.equal(c.was.Scores) {
		shelf.Scores = c.now.Scores
	} else {
		shelf.Scores = shelf.With(c.now.above(c.was.Scores))
	}
	shelf.Stars = max(shelf.Stars, c.now.Stars)
	if shelf.Current == c.was.Current && shelf.Offered == c.was.Offered {
		shelf.Current, shelf.Ahead, shelf.Offered = c.now.Current, c.now.Ahead, c.now.Offered
		if shelf.Since.Equal(c.was.Since) {
			shelf.Since = c.now.Since // It falls if it was from a wrong clock.
		}
		shelf.Since, shelf.Early = later(shelf.Since, c.now.Since), c.now.Early
		if c.isLatest {
			shelves.touch(c.slot)
		}
	}
	shelves.put(c.slot, shelf)
}

// read takes in the file if it is sound. It returns it, and whether it may be written over.
func (s *shelving) read() (file contents, isOurs bool) {
	s.damage = nil
	file, err := s.folder.read(s.folder.index())
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return file, true
	case err != nil:
		s.outbox.tellOnce(Event{Kind: Unreadable, Path: file.path, Err: err})
		return file, false
	case len(s.text) > 0 && bytes.Equal(file.data, s.text):
		return file, true
	}
	switch saved, err := decodeIndex(file); {
	case errors.Is(err, play.ErrNewer):
		s.outbox.tellOnce(Event{Kind: Newer, Path: file.path, Err: err})
		return file, false
	case err != nil:
		s.damage = err
	default:
		s.saved, s.text, s.isForeign = saved, file.data, true
	}
	return file, true
}

// save needs the folder locked. It leaves an equal file alone, as most moves change nothing in it.
func (s *shelving) save() error {
	if !s.unsaved() {
		return nil
	}
	file, isOurs := s.read()
	if s.damage != nil {
		if err := s.folder.Rename(file.path, s.folder.aside(file)); err != nil {
			return err
		}
		s.outbox.tell(Event{Kind: SetAside, Path: file.path, Kept: s.folder.aside(file), Err: s.damage})
		s.damage = nil
	}
	latest := s.changed()
	text, err := latest.encode()
	if err == nil && isOurs && !bytes.Equal(text, file.data) {
		err = s.folder.Replace(file.path, text)
	}
	if err != nil {
		return err
	}
	if isOurs {
		s.text = text
	}
	s.saved, s.corrections, s.marks = latest, nil, nil
	return nil
}
