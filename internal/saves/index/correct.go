package index

import (
	"maps"
	"slices"
	"time"

	"tilewise/internal/saves/datadir"
	"tilewise/logic/play"
)

// Corrections brings an index in line with the records. Unless the catalog has them all, no best falls.
func (c *Catalog) Corrections(x *Index, hasAll bool) (found []Correction) {
	slots, mayFall := c.bySlot(), hasAll && c.hasEveryBest(x)
	for slot := range x.Slots {
		if _, hasRecords := slots[slot]; !hasRecords {
			slots[slot] = nil // Its best may have to fall.
		}
	}
	var written time.Time
	if hasAll {
		written = c.indexTime()
	}
	for _, slot := range slices.Sorted(maps.Keys(slots)) {
		was, hasEntry := x.Slots[slot]
		correction := x.Correction(slot)
		now := &correction.Now
		*now = c.candidates(slots[slot], was, hasEntry).choose(was, written)
		now.Scores = c.bestsOf(slots[slot], was.Scores)
		if !mayFall {
			now.Scores = now.With(was.Scores)
		}
		if correction.changesGame() || correction.ChangesBests() {
			correction.isLatest = now.Current != was.Current && now.Since.After(c.lastUse(x))
			found = append(found, correction)
		}
	}
	return inOrderOfUse(found)
}

// hasEveryBest reports whether the records can be taken for all that ever set a best in an index. They cannot
// while one is damaged, or is still on its way from another machine.
func (c *Catalog) hasEveryBest(x *Index) bool {
	for _, entry := range x.Slots {
		if entry.Current != "" && c.games[entry.Current] == nil {
			return false
		}
	}
	for _, game := range c.games {
		if !game.isSound {
			return false
		}
	}
	return !c.Folder.MayLackRecords()
}

// indexTime returns when the index was written, or the present if that is not known or has not come yet.
func (c *Catalog) indexTime() time.Time {
	stamp, err := c.Folder.Stat(c.Folder.Path(datadir.IndexName))
	if err != nil || isInFuture(writtenAt(stamp)) {
		return play.Now()
	}
	return writtenAt(stamp)
}

// FromBackup takes a backup's bests and stars, and its game in play where that was used later than the one here.
// A game that has forked in the merge went another way than the one here, so then the records decide.
func (c *Catalog) FromBackup(backup, ours *Index, hasForked func(play.ID) bool) (found []Correction) {
	lastUse := c.lastUse(ours)
	for slot, theirs := range backup.Slots {
		correction := ours.Correction(slot)
		was, now := correction.was, &correction.Now
		now.Scores, now.Stars = was.With(theirs.Scores), max(was.Stars, theirs.Stars)
		if isInFuture(theirs.Since) {
			theirs.Since = time.Time{}
		}
		game := c.games[theirs.Current]
		isHere := game != nil && game.slot == slot && !game.isFromElsewhere && !hasForked(game.id)
		used, usedHere := theirs.usedAt(game), was.usedAt(c.games[was.Current])
		isLater := used.After(usedHere) || used.Equal(usedHere) && theirs.Current == was.Current
		if isHere && isLater && used.After(never) {
			now.Current, now.Ahead, now.Offered, now.Since = game.id, theirs.Ahead, false, used
			correction.isLatest = !used.Before(lastUse)
		}
		found = append(found, correction)
	}
	return inOrderOfUse(found)
}

// FromConflictCopy takes only the stars of the first release. All else in such a copy is in the records too.
func FromConflictCopy(theirs, ours *Index) (found []Correction) {
	for slot, entry := range theirs.Slots {
		if correction := ours.Correction(slot); entry.Stars > correction.Now.Stars {
			correction.Now.Stars = entry.Stars
			found = append(found, correction)
		}
	}
	return found
}
