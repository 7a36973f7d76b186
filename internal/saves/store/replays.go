package store

import (
	"slices"
	"strings"

	"tilewise/internal/saves/copies"
	"tilewise/internal/saves/datadir"
	"tilewise/internal/saves/index"
	"tilewise/internal/saves/recordfile"
	"tilewise/logic/given"
	"tilewise/logic/play"
)

// Another app's replay has no name or date to be known by. So that a game counts once, a replay is compared with
// every game that begins as it does.

// AddReplay puts another app's game among the saved ones, and returns the ID of the record that has it.
func (b *Batch) AddReplay(replay *play.Game) (play.ID, copies.Joined, error) {
	add := func() (copies.Joined, error) { return b.Add(&recordfile.Replayed{Game: replay}) }
	return b.addReplay(replay.Record(), add)
}

// addReplay calls add unless a saved game has all of a replay. It removes the shorter replays of the same game.
func (b *Batch) addReplay(
	added *play.Record,
	add func() (copies.Joined, error),
) (play.ID, copies.Joined, error) {
	var shorter []*datadir.Reading
	for _, id := range b.beginningLike(added) {
		saved := b.folder.SkimGame(id)
		switch {
		case saved.Copy == nil:
		case hasPlayed(saved, added):
			return id, copies.Known, copies.Complete(b.folder, saved, added)
		case id != added.ID && saved.Copy.Origin == play.Replay && saved.Copy.IsStartOf(added):
			shorter = append(shorter, saved)
			added.Complete(&saved.Copy.Record)
		}
	}
	joined, err := add()
	if err != nil || len(shorter) == 0 {
		return added.ID, joined, err
	}
	for _, replaced := range shorter {
		// One that stays, because its mark could not be passed on, is only shown twice.
		if !b.IsOwn(replaced.Copy.ID) || b.MarkOwn(true, added.ID) == nil {
			_ = copies.Erase(b.folder, replaced)
		}
	}
	return added.ID, copies.Further, nil
}

// dropReplaysOf removes each replay that a record has all of, so that it does not matter which of the two comes
// first. One that is marked as the player's stays beside a friend's record.
func (b *Batch) dropReplaysOf(added *recordfile.Copy) {
	if b.openings == nil && !b.hasNoReplays {
		names, _ := b.folder.Names(datadir.GamesName)
		b.hasNoReplays = !slices.ContainsFunc(datadir.RecordIDs(names), play.ID.IsReplay)
	}
	if b.hasNoReplays {
		return // This spares a look at every record.
	}
	isStaying := func(id play.ID) bool { return !id.IsReplay() || added.Origin.IsFromElsewhere() && b.IsOwn(id) }
	for _, id := range slices.DeleteFunc(b.beginningLike(&added.Record), isStaying) {
		record, replay := b.folder.SkimGame(added.ID), b.folder.SkimGame(id)
		if replay.Copy != nil && record.Copy != nil && hasPlayed(record, &replay.Copy.Record) {
			_ = copies.Erase(b.folder, replay)
		}
	}
}

// beginningLike returns the games that may have the same first board, the replays first.
func (b *Batch) beginningLike(record *play.Record) []play.ID {
	b.Look()
	ids := slices.Sorted(slices.Values(b.openings[index.OpeningOf(record.Start)]))
	slices.Reverse(ids)
	return ids
}

// hasPlayed reports whether a saved game has all of a replay's moves and tiles, other than as a copy that
// was made to play on from.
func hasPlayed(saved *datadir.Reading, replay *play.Record) bool {
	game := saved.Copy
	playsOnFromIt := game.Origin != play.Replay && strings.HasPrefix(game.Given, replay.Given)
	beginsAlike := game.Start.Board == replay.Start.Board && game.Start.Score == replay.Start.Score
	if playsOnFromIt || !beginsAlike || !game.HasLine(replay.Moves) || saved.Replayed().Damage != nil {
		return false
	}
	return given.Trace(saved.Game.At(0), replay.Moves) == given.Turns(replay.Given)
}
