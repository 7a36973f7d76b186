package exchange

import (
	"encoding/json"
	"fmt"
	"slices"
	"unicode/utf8"

	"tilewise/internal/base/refusal"
	"tilewise/internal/levels"
	"tilewise/internal/saves/copies"
	"tilewise/internal/saves/recordfile"
	"tilewise/internal/saves/store"
	"tilewise/logic/match3"
	"tilewise/logic/play"
)

// maxName bounds a name that comes from outside. The app's own are shorter.
const maxName = 200

func checkNames(record *play.Record) error {
	isLong := func(name string) bool { return utf8.RuneCountInString(name) > maxName }
	if slices.ContainsFunc([]string{record.Player, record.Source, record.File}, isLong) {
		return refusal.New("refusal.name").Number("Most", maxName)
	}
	return nil
}

// asFriends keeps only what a replay shows. The ID comes from how the game began, so that it is
// the same however often the game is sent.
func asFriends(sent *play.Game) (*play.Game, error) {
	game := sent.Along(sent.BestLine())
	record := game.Record()
	if err := checkNames(record); err != nil {
		return nil, err
	}
	// A level under a built-in one's number would otherwise compete with it.
	if level := &record.Rules.Match3.Level; isAltered(record.Rules) {
		if level.ID == match3.Endless {
			return nil, refusal.New("refusal.endless")
		}
		level.ID += "*"
	}
	start, err := json.Marshal(record.Setup)
	if err != nil {
		return nil, err
	}
	record.CopyOf = originalID(record)
	id := play.IDFromElsewhere(play.Friend, fmt.Append(start, record.Begun.UnixMilli()))
	game.SetIdentity(id, record.Player, play.Friend)
	return game, nil
}

// originalID returns the ID that a game has in its own player's folder.
func originalID(record *play.Record) play.ID {
	if record.Origin == play.Friend && record.CopyOf.Valid() {
		return record.CopyOf
	}
	return record.ID
}

// builtIn returns the level that an ID stands for under a version of the rules, if it ships with the app.
func builtIn(id string, edition match3.Edition) (match3.Level, bool) {
	list := levels.BuiltIn
	if edition == 1 {
		list = levels.FirstEdition
	}
	level, found := levels.ByID(list(), id)
	if id == match3.Endless && edition > 1 {
		level.Edition = edition
	}
	return level.Level, found
}

func isAltered(rules play.Rules) bool {
	if !rules.Game.Traits().HasLevels {
		return false // It need not wait for the levels to be read.
	}
	level := rules.Match3.Level
	original, _ := builtIn(level.ID, match3.Edition(rules.Version))
	_, isTaken := builtIn(level.ID, match3.Version)
	return isTaken && level != original
}

// Join puts a record in the table: under its source if it is another app's replay, as the player's own if
// it is a copy of one of theirs, and else as a friend's. It returns the game as it was taken.
func Join(st *store.Batch, sent *recordfile.Replayed) (*play.Game, copies.Joined, error) {
	record := sent.Game.Record()
	if record.Origin == play.Replay {
		id, joined, err := st.AddReplay(sent.Game)
		record.ID = id
		return sent.Game, joined, err
	}
	id := originalID(record)
	switch {
	case sent.Rescued:
		record.File = ""
	case len(record.Moves) == 0:
		return nil, copies.Known, refusal.New("refusal.no_moves")
	case st.Owns(id, record.Setup):
		record.ID, record.File = id, "" // It has only come home.
	default:
		game, err := asFriends(sent.Game)
		if err != nil {
			return nil, copies.Known, err
		}
		sent = &recordfile.Replayed{Game: game}
	}
	joined, err := st.Add(sent)
	return sent.Game, joined, err
}

// Export returns a game's best line as a record that stands on its own. A game with no player's name gets this one.
func Export(game *play.Game, player string) ([]byte, error) {
	alone := game.Along(game.BestLine())
	if record := alone.Record(); record.Player == "" && !record.Origin.IsFromElsewhere() {
		alone.SetIdentity(record.ID, player, record.Origin)
	}
	alone.Record().File = "" // What a player calls their files is their own business.
	return recordfile.Export(alone.Record())
}
