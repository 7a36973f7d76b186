package store

import (
	"slices"
	"strings"

	"tilewise/logic/given"
	"tilewise/logic/play"
)

// Joined says what became of a record that was added.
type Joined uint8

const (
	// Known means that the saved game had all its moves.
	Known Joined = iota
	// New means that there was no such game.
	New
	// Further means that it has taken the place of a saved game which it goes on from.
	Further
	// Beside means that it parts ways with the saved game, and both are kept.
	Beside
)

// Batch adds games that come together, with at most one look at all the saved ones. It is for one goroutine.
type Batch struct {
	*Store
	// openings has the saved games by their first board. It is nil until that look.
	openings map[opening][]play.ID
	// hasNoReplays is true if the records were listed, and none of them was another app's.
	hasNoReplays bool
}

// NewBatch returns a batch that has not looked yet.
func (s *Store) NewBatch() *Batch { return &Batch{Store: s} }

// Look is Refresh, unless the batch has done that.
func (b *Batch) Look() {
	if b.openings != nil {
		return
	}
	b.Refresh()
	defer b.catalog.gate.enter()()
	b.openings = map[opening][]play.ID{}
	for id, e := range b.catalog.entries {
		b.openings[e.opening] = append(b.openings[e.opening], id)
	}
}

// Add puts a record among the saved games, and gives it another ID if it goes beside one. The games in play stay
// the ones in play.
func (b *Batch) Add(file *File) (Joined, error) {
	b.glance()
	defer b.outbox.deliver()
	if err := b.Flush(); err != nil {
		return Known, err
	}
	added := file.version()
	slot := added.Rules.Slot()
	was, isShelved := b.shelves().Slots[slot]
	joined, err := b.add(added)
	file.Game.Record().ID = added.ID
	if err != nil || joined == Known {
		return joined, err
	}
	b.spareImport(added)
	if added.Origin != play.Replay {
		b.dropReplaysOf(added)
	}
	now := was
	now.Scores = was.With(scoresOf(&added.Record, b.IsOwn(added.ID)))
	// A rescued game was in play, and will be again unless another has been since.
	if isShelved && !file.Rescued && !added.Origin.Guest() {
		now.Since = later(was.Since, added.Played)
	}
	if added.Origin.Guest() && now.equal(was.Scores) {
		return joined, nil
	}
	return joined, b.correct(correction{slot: slot, was: was, now: now})
}

// add is take, for a game that later ones in the batch are compared with.
func (b *Batch) add(added *version) (Joined, error) {
	joined, err := b.take(added)
	b.hasNoReplays = b.hasNoReplays && added.Origin != play.Replay
	if first := openingOf(added.Start); b.openings != nil && !slices.Contains(b.openings[first], added.ID) {
		b.openings[first] = append(b.openings[first], added.ID)
	}
	return joined, err
}

// Owns reports whether a saved game has this ID and this start.
func (b *Batch) Owns(id play.ID, setup play.Setup) bool {
	b.glance()
	_ = b.check()
	saved := b.folder.skim(b.folder.record(id)).version
	return saved != nil && saved.Setup == setup
}

// AddReplay puts another app's game among the saved ones, and returns the ID of the record that has it.
func (b *Batch) AddReplay(replay *play.Game) (play.ID, Joined, error) {
	return b.addReplay(replay.Record(), func() (Joined, error) { return b.Add(&File{Game: replay}) })
}

// addReplay calls add unless a saved game has all of a replay. That has no name or date to be known by, so it is
// compared with every game that begins as it does.
func (b *Batch) addReplay(added *play.Record, add func() (Joined, error)) (play.ID, Joined, error) {
	var shorter []*reading
	for _, id := range b.beginningLike(added) {
		saved := b.folder.skim(b.folder.record(id))
		switch {
		case saved.version == nil:
		case saved.hasPlayed(added):
			return id, Known, nil
		case id != added.ID && saved.version.Origin == play.Replay && saved.version.isStartOf(added):
			shorter = append(shorter, saved)
		}
	}
	joined, err := add()
	if err != nil || len(shorter) == 0 {
		return added.ID, joined, err
	}
	for _, replaced := range shorter {
		// One that stays is only shown twice.
		if !b.IsOwn(replaced.version.ID) || b.MarkOwn(true, added.ID) == nil {
			_ = b.folder.erase(replaced)
		}
	}
	return added.ID, Further, nil
}

// dropReplaysOf removes each replay that a record has all of, so that a game counts once in whichever order
// the two come. One that is marked as the player's stays beside a friend's record.
func (b *Batch) dropReplaysOf(added *version) {
	if b.openings == nil && !b.hasNoReplays {
		names, _ := b.folder.List(b.folder.games())
		b.hasNoReplays = !slices.ContainsFunc(idsOf(names), isReplay)
	}
	if b.hasNoReplays {
		return // This spares a look at every record.
	}
	isStaying := func(id play.ID) bool { return !isReplay(id) || added.Origin.Guest() && b.IsOwn(id) }
	for _, id := range slices.DeleteFunc(b.beginningLike(&added.Record), isStaying) {
		record := b.folder.skim(b.folder.record(added.ID))
		replay := b.folder.skim(b.folder.record(id))
		if replay.version != nil && record.version != nil && record.hasPlayed(&replay.version.Record) {
			_ = b.folder.erase(replay)
		}
	}
}

// beginningLike returns the games that may have the same first board, the replays first.
func (b *Batch) beginningLike(record *play.Record) []play.ID {
	b.Look()
	ids := slices.Sorted(slices.Values(b.openings[openingOf(record.Start)]))
	slices.Reverse(ids)
	return ids
}

// hasPlayed reports whether a saved game has all of a replay's moves and tiles, other than as a copy that
// was made to play on from.
func (r *reading) hasPlayed(replay *play.Record) bool {
	v := r.version
	isCopy := v.Origin != play.Replay && strings.HasPrefix(v.Given, replay.Given)
	beginsAlike := v.Start.Board == replay.Start.Board && v.Start.Score == replay.Start.Score
	if isCopy || !beginsAlike || !v.hasLine(replay.Moves) {
		return false
	}
	if r.replayed().damage != nil {
		return false
	}
	return given.Trace(r.game.At(0), replay.Moves) == given.Turns(replay.Given)
}
