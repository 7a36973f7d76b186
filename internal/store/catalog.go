package store

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync/atomic"
	"time"

	"tilewise/internal/storage"
	"tilewise/logic/play"
)

// entry is what the index can need of a record.
type entry struct {
	id    play.ID
	stamp storage.Stamp
	// slot is "" for a guest's game, and for a file that is of no use.
	slot          play.Slot
	opening       opening
	begun, played time.Time
	// isBare marks a deal that nobody has played.
	isBare  bool
	variant Variant
	scores  Scores
	// isSound is false for a file that may have set a best which it no longer shows.
	isSound bool
	// isProven is true once a replay has given its best.
	isProven bool
}

func entryOf(id play.ID, r *reading) *entry {
	e := &entry{id: id, stamp: r.stamp, isSound: r.version != nil && r.damage == nil, isProven: r.game != nil}
	if r.version != nil {
		e.opening = openingOf(r.version.Start)
	}
	if v := r.version; v != nil && !v.Origin.Guest() {
		e.slot, e.begun, e.played, e.isBare = v.Rules.Slot(), v.Begun, v.Played, v.isBare()
		e.variant, e.scores = VariantOf(v.Rules), ScoresOf(&v.Record)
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
	// hasGlanced is true once the latest games have been looked at.
	hasGlanced atomic.Bool
}

// update makes the catalog that of these games, and reports whether it got through them.
func (c *catalog) update(ctx context.Context, f folder, ids []play.ID) bool {
	entries := make(map[play.ID]*entry, len(ids))
	for _, id := range ids {
		if ctx.Err() != nil {
			return false
		}
		if known := c.entries[id]; known != nil {
			if stamp, err := f.Stat(f.record(id)); err == nil && stamp == known.stamp {
				entries[id] = known
				continue
			}
		}
		entries[id] = entryOf(id, f.skim(f.record(id)))
	}
	c.entries = entries
	return true
}

func (c *catalog) bySlot() map[play.Slot][]*entry {
	slots := map[play.Slot][]*entry{}
	for _, e := range c.entries {
		if e.slot != "" {
			slots[e.slot] = append(slots[e.slot], e)
		}
	}
	return slots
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
	return !f.hasAside(Extension)
}

// corrections brings an index in line with the records. Unless they are complete, no best falls.
func (c *catalog) corrections(f folder, shelves *Shelves, complete bool) (found []correction) {
	slots, mayFall := c.bySlot(), complete && c.backs(f, shelves)
	for slot := range shelves.Slots {
		if _, hasRecords := slots[slot]; !hasRecords {
			slots[slot] = nil // Its best may have to fall.
		}
	}
	for _, slot := range slices.Sorted(maps.Keys(slots)) {
		was, isShelved := shelves.Slots[slot]
		now := was
		now.Scores = bestsOf(f, slots[slot], was.Scores)
		if !mayFall {
			now.Scores = now.With(was.Scores)
		}
		if latest := c.successor(slots[slot], was, isShelved); latest != nil {
			now = Shelf{Current: latest.id, Scores: now.Scores, Stars: now.Stars, Since: latest.played}
		}
		if !now.equal(was.Scores) || now.Current != was.Current {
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

// successor returns the game that was played last, if that came after the shelf's own.
func (c *catalog) successor(entries []*entry, shelf Shelf, isShelved bool) (latest *entry) {
	if shelf.Offered && c.entries[shelf.Current] != nil {
		return nil
	}
	since := c.usedAt(shelf)
	for _, e := range entries {
		// A bare deal may only be what another machine dealt before any of the real ones had come.
		if e.isBare && isShelved || e.id == shelf.Current || !e.played.After(since) {
			continue
		}
		if latest == nil || cmp.Or(e.played.Compare(latest.played), cmp.Compare(e.id, latest.id)) > 0 {
			latest = e
		}
	}
	return latest
}

func (c *catalog) usedAt(shelf Shelf) time.Time {
	if current := c.entries[shelf.Current]; current != nil && !current.isBare {
		return later(shelf.Since, current.played)
	}
	return shelf.Since
}

func (c *catalog) lastUse(shelves *Shelves) (last time.Time) {
	for _, shelf := range shelves.Slots {
		last = later(last, c.usedAt(shelf))
	}
	return last
}

// before returns the game that was begun last before a time, or "".
func (c *catalog) before(slot play.Slot, begun time.Time) (id play.ID) {
	var latest time.Time
	for _, e := range c.entries {
		if e.slot == slot && e.begun.Before(begun) && e.begun.After(latest) {
			id, latest = e.id, e.begun
		}
	}
	return id
}
