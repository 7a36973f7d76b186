package index

import (
	"maps"
	"slices"
	"time"

	"tilewise/internal/saves"
	"tilewise/internal/saves/bests"
	"tilewise/logic/play"
)

// The file may be replaced at any time, so no change is made to it directly. Each is kept as a mark or a
// correction, and is laid over whatever the file holds when it is next written.

// Cause is why a game is marked. Each weighs more than the one before.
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

// Mark makes a game its slot's current one, and the slot the one that was open last.
type Mark struct {
	Slot play.Slot
	// Game is asked when the index is written, as its ID may change in saving.
	Game  func() play.ID
	Ahead []Link
	// Found is the game that was current when the session opened.
	Found play.ID
	Cause Cause
	// Since is zero unless the player chose the game.
	Since  time.Time
	Earned bests.Scores
}

// apply takes whether the slot has an offer that has yet to be taken up.
func (m Mark) apply(to *Index, isOnOffer bool) {
	entry := to.Slots[m.Slot]
	entry.Scores = entry.With(m.Earned)
	takesSlot := m.Cause == Offered || !isOnOffer
	if m.Cause == Resumed {
		takesSlot = entry.Current == m.Found
	}
	if takesSlot {
		entry.Current, entry.Ahead, entry.Offered = m.Game(), m.Ahead, m.Cause == Offered
		entry.Since = saves.Later(entry.Since, m.Since)
	}
	to.put(m.Slot, entry)
	to.makeLast(m.Slot)
}

// Correction changes a slot's entry to Now, as far as nothing else has changed it since it was looked at.
type Correction struct {
	Now Entry

	slot play.Slot
	was  Entry
	// isLatest makes the slot the one that was open last.
	isLatest bool
}

// Correction returns one that changes nothing until its Now is changed.
func (x *Index) Correction(slot play.Slot) Correction {
	return Correction{Now: x.Slots[slot], slot: slot, was: x.Slots[slot]}
}

// ChangesBests reports whether it raises or lowers any.
func (c Correction) ChangesBests() bool { return !c.Now.Equal(c.was.Scores) }

func (c Correction) changesGame() bool {
	isSameGame := c.Now.Current == c.was.Current && c.Now.Since.Equal(c.was.Since)
	return !isSameGame || !maps.EqualFunc(c.Now.Early, c.was.Early, time.Time.Equal)
}

func (c Correction) apply(to *Index) {
	entry := to.Slots[c.slot]
	if entry.Equal(c.was.Scores) {
		entry.Scores = c.Now.Scores
	} else {
		entry.Scores = entry.With(c.Now.Above(c.was.Scores)) // Another has set a best, which must not fall.
	}
	entry.Stars = max(entry.Stars, c.Now.Stars)
	if entry.Current == c.was.Current && entry.Offered == c.was.Offered {
		entry.Current, entry.Ahead, entry.Offered = c.Now.Current, c.Now.Ahead, c.Now.Offered
		if entry.Since.Equal(c.was.Since) {
			entry.Since = c.Now.Since // It falls if it was from a wrong clock.
		}
		entry.Since, entry.Early = saves.Later(entry.Since, c.Now.Since), c.Now.Early
		if c.isLatest {
			to.makeLast(c.slot)
		}
	}
	to.put(c.slot, entry)
}

// inOrderOfUse sorts corrections so that the slot which was used last ends up as the one open last.
func inOrderOfUse(corrections []Correction) []Correction {
	slices.SortStableFunc(corrections, func(a, b Correction) int { return a.Now.Since.Compare(b.Now.Since) })
	return corrections
}
