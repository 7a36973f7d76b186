package store

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync/atomic"
	"time"

	"tilewise/internal/base/storage"
	"tilewise/logic/play"
)

// entry is what the index can need of a record.
type entry struct {
	id    play.ID
	stamp storage.Stamp
	// slot is "" for a file that is of no use.
	slot          play.Slot
	opening       opening
	seed          uint64
	begun, played time.Time
	// reached is the score of its best line.
	reached int64
	// isBare marks a deal that nobody has played.
	isBare          bool
	isGuest, isCopy bool
	variant         Variant
	// scores are those that a guest's game brings only once it is marked as the player's.
	scores Scores
	// isSound is false for a file that may have set a best which it no longer shows.
	isSound bool
	// isProven is true once a replay has given its best.
	isProven bool
}

func entryOf(id play.ID, r *reading) *entry {
	e := &entry{id: id, stamp: r.stamp, isSound: r.version != nil && r.damage == nil, isProven: r.game != nil}
	if v := r.version; v != nil {
		best, _ := v.BestOutcome()
		e.slot, e.opening, e.seed = v.Rules.Slot(), openingOf(v.Start), v.Seed
		e.begun, e.played, e.reached = v.Begun, v.Played, best.Score
		e.isBare, e.isGuest, e.isCopy = v.isBare(), v.Origin.Guest(), v.CopyOf != ""
		e.variant, e.scores = VariantOf(v.Rules), scoresOf(&v.Record, true)
	}
	if r.failure != nil {
		e.stamp = storage.Stamp{} // The next try may work.
	}
	return e
}

// catalog knows the records, so that each is read again only when it changes.
type catalog struct {
	// gate guards the entries. It is held for seconds, so neither a save nor a start may wait for it.
	gate    gate
	entries map[play.ID]*entry
	// marks are the names of the games that the player has marked as their own, in order.
	marks []string
	// hasStubs and hasLostFolder are true if some records are known to be out of reach.
	hasStubs, hasLostFolder atomic.Bool
	// hasGlanced is true once the latest games have been looked at.
	hasGlanced atomic.Bool
}

// update makes the catalog that of these games, and reports whether it got through them.
func (c *catalog) update(ctx context.Context, f folder, ids []play.ID) bool {
	marks, err := f.List(f.marks())
	if err != nil {
		return false
	}
	entries := make(map[play.ID]*entry, len(ids))
	for _, id := range ids {
		if ctx.Err() != nil {
			return false
		}
		if known := c.entries[id]; known != nil {
			stamp, err := f.Stat(f.record(id))
			stamp.OnlineOnly = known.stamp.OnlineOnly // A file that has only left the disk need not be fetched again.
			if err == nil && stamp == known.stamp {
				entries[id] = known
				continue
			}
		}
		entries[id] = entryOf(id, f.skim(f.record(id)))
	}
	c.entries, c.marks = entries, marks
	return true
}

// bySlot returns the games that are the player's.
func (c *catalog) bySlot() map[play.Slot][]*entry {
	slots := map[play.Slot][]*entry{}
	for _, e := range c.entries {
		if e.slot != "" && (!e.isGuest || c.isClaimed(e.id)) {
			slots[e.slot] = append(slots[e.slot], e)
		}
	}
	return slots
}

func (c *catalog) isClaimed(id play.ID) bool {
	_, isMarked := slices.BinarySearch(c.marks, string(id))
	return isMarked && !isReplay(id)
}

// backs reports whether the records can be taken for all that ever set a best in an index. They cannot
// while one is damaged, or is still on its way from another machine.
func (c *catalog) backs(f folder, shelves *Shelves) bool {
	for _, shelf := range shelves.Slots {
		if shelf.Current != "" && c.entries[shelf.Current] == nil {
			return false
		}
	}
	for _, e := range c.entries {
		if !e.isSound {
			return false
		}
	}
	return !c.hasStubs.Load() && !c.hasLostFolder.Load() && !f.hasAside(Extension)
}

// corrections brings an index in line with the records. Unless they are complete, no best falls.
func (c *catalog) corrections(f folder, shelves *Shelves, complete bool) (found []correction) {
	slots, mayFall := c.bySlot(), complete && c.backs(f, shelves)
	for slot := range shelves.Slots {
		if _, hasRecords := slots[slot]; !hasRecords {
			slots[slot] = nil // Its best may have to fall.
		}
	}
	var written time.Time
	if complete {
		written = f.indexTime()
	}
	for _, slot := range slices.Sorted(maps.Keys(slots)) {
		was, isShelved := shelves.Slots[slot]
		now := c.successionIn(slots[slot], was, isShelved).decide(was, written)
		now.Scores = bestsOf(f, slots[slot], was.Scores)
		if !mayFall {
			now.Scores = now.With(was.Scores)
		}
		isSame := now.Current == was.Current && now.Since.Equal(was.Since)
		if !isSame || !now.equal(was.Scores) || !maps.EqualFunc(now.Early, was.Early, time.Time.Equal) {
			isLatest := now.Current != was.Current && now.Since.After(c.lastUse(shelves))
			found = append(found, correction{slot, was, now, isLatest})
		}
	}
	slices.SortStableFunc(found, func(a, b correction) int { return a.now.Since.Compare(b.now.Since) })
	return found
}

// bestsOf returns the bests of some records. One that claims more than the known best has to prove it.
func bestsOf(f folder, entries []*entry, known Scores) (bests Scores) {
	variants := map[Variant][]*entry{}
	for _, e := range entries {
		variants[e.variant] = append(variants[e.variant], e)
	}
	for variant, rivals := range variants {
		byBest := func(a, b *entry) int { return cmp.Compare(a.scores.in(variant), b.scores.in(variant)) }
		best := slices.MaxFunc(rivals, byBest)
		for best.scores.in(variant) > known.in(variant) && !best.isProven {
			*best = *entryOf(best.id, f.replay(f.record(best.id)))
			best = slices.MaxFunc(rivals, byBest)
		}
		bests = bests.With(best.scores)
	}
	return bests
}

// before returns the game that was begun last before a time, or "".
func (c *catalog) before(slot play.Slot, begun time.Time) (id play.ID) {
	var latest time.Time
	for _, e := range c.entries {
		if e.slot == slot && !e.isGuest && e.begun.Before(begun) && e.begun.After(latest) {
			id, latest = e.id, e.begun
		}
	}
	return id
}
