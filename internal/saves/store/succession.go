package store

import (
	"cmp"
	"maps"
	"time"

	"tilewise/logic/play"
)

// Each slot reopens the game that was played last, on whichever machine. Two things bend that rule.
//
// A game that was played two ways counts as one, and the line that went furthest stands for it. The other is
// reopened only if the player has chosen it, or has gone on with it, since both were known.
//
// A time that has not come yet is from a wrong clock, here or there. Such a game is taken to have been played
// when it was first seen, and gives way to any whose time can be believed. The shelf lists it under Early, so
// that it does not win a second time, not even when its time comes.

func isAhead(at time.Time) bool { return at.After(time.Now()) }

func stampNow() time.Time { return time.Now().UTC().Truncate(time.Millisecond) }

// believe returns when a game was played, or zero if that time is from a wrong clock.
func (s Shelf) believe(id play.ID, played time.Time) time.Time {
	if isAhead(played) || played.Equal(s.Early[id]) {
		return time.Time{}
	}
	return played
}

// succession decides which of a slot's games is the current one.
type succession struct {
	// games are those that can be played on. current is among them, or nil.
	games   []*entry
	current *entry
}

func (c *catalog) successionIn(entries []*entry, shelf Shelf, isShelved bool) (s succession) {
	s.current = c.entries[shelf.Current]
	for _, e := range entries {
		// A bare deal may only be what another machine dealt before any of the real ones had come.
		if !e.isGuest && (!e.isBare || !isShelved) {
			s.games = append(s.games, e)
		}
	}
	return s
}

// decide returns a shelf with its current game. written is when the index was. It is zero if only some of the
// records are known, and then wrong clocks are left for later.
func (s succession) decide(shelf Shelf, written time.Time) Shelf {
	if shelf.Offered && s.current != nil {
		return shelf
	}
	var early *entry
	if !written.IsZero() {
		early = s.latest(func(e *entry) bool {
			return isAhead(e.played) && e.played.After(shelf.Since) && !e.played.Equal(shelf.Early[e.id])
		})
		shelf = s.withClocksNoted(shelf, written)
	}
	used := usedAt(shelf, s.current)
	if latest := s.latest(
		func(e *entry) bool { return shelf.believe(e.id, e.played).After(used) },
	); latest != nil {
		return shelf.turnedTo(s.furthestLike(latest), latest.played)
	}
	if early != nil {
		return shelf.turnedTo(s.furthestLike(early), stampNow())
	}
	if s.current == nil {
		return shelf
	}
	furthest := s.furthestLike(s.current)
	if furthest != s.current && shelf.believe(furthest.id, furthest.played).After(shelf.Since) {
		return shelf.turnedTo(furthest, used)
	}
	return shelf
}

func (s Shelf) turnedTo(game *entry, since time.Time) Shelf {
	if game.id != s.Current {
		s.Current, s.Ahead, s.Offered = game.id, nil, false
	}
	s.Since = since
	return s
}

// latest returns the game that was played last among some, or nil.
func (s succession) latest(isAmong func(*entry) bool) (latest *entry) {
	for _, e := range s.games {
		if !isAmong(e) {
			continue
		}
		if latest == nil || cmp.Or(e.played.Compare(latest.played), cmp.Compare(e.id, latest.id)) > 0 {
			latest = e
		}
	}
	return latest
}

// furthestLike returns the line of a game that has scored most.
func (s succession) furthestLike(game *entry) *entry {
	furthest := game
	for _, e := range s.games {
		isSameGame := e.begun.Equal(game.begun) && e.seed == game.seed && (e.isCopy || game.isCopy)
		if isSameGame && e.reached > furthest.reached {
			furthest = e
		}
	}
	return furthest
}

// withClocksNoted returns a shelf with no time that is still to come, but under Early.
func (s succession) withClocksNoted(shelf Shelf, written time.Time) Shelf {
	if isAhead(shelf.Since) {
		shelf.Since = written
	}
	early := map[play.ID]time.Time{}
	maps.Copy(early, shelf.Early)
	maps.DeleteFunc(early, func(_ play.ID, played time.Time) bool { return !played.After(shelf.Since) })
	for _, e := range s.games {
		if isAhead(e.played) {
			early[e.id] = e.played
		}
	}
	shelf.Early = early
	return shelf
}

// usedAt returns when a shelf's game was last chosen or played. current is nil if its record is not known.
func usedAt(shelf Shelf, current *entry) time.Time {
	if current == nil || current.isBare {
		return shelf.Since
	}
	return later(shelf.Since, shelf.believe(current.id, current.played))
}

// lastUse is the latest usedAt of all slots.
func (c *catalog) lastUse(shelves *Shelves) (last time.Time) {
	for _, shelf := range shelves.Slots {
		if used := usedAt(shelf, c.entries[shelf.Current]); !isAhead(used) {
			last = later(last, used)
		}
	}
	return last
}
