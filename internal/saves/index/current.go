package index

import (
	"cmp"
	"maps"
	"time"

	"tilewise/internal/saves"
	"tilewise/logic/play"
)

// This file decides which game a slot reopens. Package saves gives the rule, and its reasons.

func isInFuture(at time.Time) bool { return at.After(time.Now()) }

// TrustedTime returns when a game was played, or zero if that time is from a wrong clock.
func (e Entry) TrustedTime(id play.ID, played time.Time) time.Time {
	if isInFuture(played) || played.Equal(e.Early[id]) {
		return time.Time{}
	}
	return played
}

// usedAt returns when the entry's game was last chosen or played. That game is nil if its record is not known.
func (e Entry) usedAt(current *summary) time.Time {
	if current == nil || current.isUnplayed {
		return e.Since
	}
	return saves.Later(e.Since, e.TrustedTime(current.id, current.played))
}

// lastUse is the latest usedAt of all slots.
func (c *Catalog) lastUse(x *Index) (last time.Time) {
	for _, entry := range x.Slots {
		if used := entry.usedAt(c.games[entry.Current]); !isInFuture(used) {
			last = saves.Later(last, used)
		}
	}
	return last
}

// candidates are the games that a slot could reopen.
type candidates struct {
	games []*summary
	// current is the one that the index names, or nil if its record is not known.
	current *summary
}

func (c *Catalog) candidates(games []*summary, entry Entry, hasEntry bool) (all candidates) {
	all.current = c.games[entry.Current]
	for _, game := range games {
		// An unplayed deal may only be what another machine dealt before any of the real ones had come.
		if !game.isFromElsewhere && (!game.isUnplayed || !hasEntry) {
			all.games = append(all.games, game)
		}
	}
	return all
}

// choose returns an entry with its current game. It takes the time at which the index was written. That is zero
// if only some of the records are known, and then wrong clocks are left for later.
func (all candidates) choose(entry Entry, written time.Time) Entry {
	if entry.Offered && all.current != nil {
		return entry
	}
	var early *summary
	if !written.IsZero() {
		early = all.latest(func(game *summary) bool {
			isNoted := game.played.Equal(entry.Early[game.id])
			return isInFuture(game.played) && game.played.After(entry.Since) && !isNoted
		})
		entry = all.withClocksNoted(entry, written)
	}
	used := entry.usedAt(all.current)
	isPlayedSince := func(game *summary) bool { return entry.TrustedTime(game.id, game.played).After(used) }
	switch latest := all.latest(isPlayedSince); {
	case latest != nil:
		return entry.turnedTo(all.bestLineOf(latest), latest.played)
	case early != nil:
		return entry.turnedTo(all.bestLineOf(early), play.Now())
	case all.current == nil:
		return entry
	}
	best := all.bestLineOf(all.current)
	if best != all.current && entry.TrustedTime(best.id, best.played).After(entry.Since) {
		return entry.turnedTo(best, used)
	}
	return entry
}

func (e Entry) turnedTo(game *summary, since time.Time) Entry {
	if game.id != e.Current {
		e.Current, e.Ahead, e.Offered = game.id, nil, false
	}
	e.Since = since
	return e
}

// latest returns the game that was played last among some, or nil.
func (all candidates) latest(isAmong func(*summary) bool) (latest *summary) {
	for _, game := range all.games {
		if !isAmong(game) {
			continue
		}
		if latest == nil || cmp.Or(game.played.Compare(latest.played), cmp.Compare(game.id, latest.id)) > 0 {
			latest = game
		}
	}
	return latest
}

// bestLineOf returns whichever has scored most of a game and its forks.
func (all candidates) bestLineOf(game *summary) *summary {
	best := game
	for _, other := range all.games {
		isSameGame := other.begun.Equal(game.begun) && other.seed == game.seed &&
			(other.isFork || game.isFork)
		if isSameGame && other.reached > best.reached {
			best = other
		}
	}
	return best
}

// withClocksNoted returns an entry in which every time that is still to come has moved to Early.
func (all candidates) withClocksNoted(entry Entry, written time.Time) Entry {
	if isInFuture(entry.Since) {
		entry.Since = written
	}
	early := map[play.ID]time.Time{}
	maps.Copy(early, entry.Early)
	maps.DeleteFunc(early, func(_ play.ID, played time.Time) bool { return !played.After(entry.Since) })
	for _, game := range all.games {
		if isInFuture(game.played) {
			early[game.id] = game.played
		}
	}
	entry.Early = early
	return entry
}
