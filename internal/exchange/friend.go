package exchange

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"unicode/utf8"

	"tilewise/config"
	"tilewise/internal/refusal"
	"tilewise/internal/store"
	"tilewise/logic/match3"
	"tilewise/logic/play"
)

// maxName bounds a name that comes from outside. The app's own are shorter.
const maxName = 200

// parseRecord keeps only what a replay shows. The ID comes from how the game began, so that it is the same however often the game is sent.
func parseRecord(text []byte) (*play.Game, error) {
	sent, err := store.Decode(text)
	if err != nil {
		return nil, err
	}
	record := sent.Record()
	if utf8.RuneCountInString(record.Player) > maxName {
		return nil, refusal.New("refusal.name").Number("Most", maxName)
	}
	// A level under a built-in one's number would otherwise compete with it.
	if level := &record.Rules.Match3.Level; isAltered(*level) {
		if level.ID == match3.Endless {
			return nil, refusal.New("refusal.endless")
		}
		level.ID += "*"
	}
	start, err := json.Marshal(record.Setup)
	if err != nil {
		return nil, err
	}
	digest := sha256.Sum256(fmt.Append(start, record.Begun.UnixMilli()))
	game := sent.Along(sent.BestLine())
	game.SetIdentity(play.ID(fmt.Sprintf("friend-%x", digest[:10])), record.Player, play.Friend)
	if record.Origin != play.Friend || !record.CopyOf.Valid() {
		game.Record().CopyOf = record.ID
	}
	return game, nil
}

// builtIn returns the level that an ID stands for, if it is one that ships with the app.
func builtIn(id string) (match3.Level, bool) {
	level, found := config.FindLevel(config.BuiltInLevels(), id)
	return level.Level, found && level.ID == id
}

func isAltered(level match3.Level) bool {
	original, ok := builtIn(level.ID)
	return ok && level != original
}

// Join puts a friend's game in the table, and reports whether it adds anything. A game that is already there,
// as a friend's or the player's own, stays as it is unless a friend has since taken it further.
func Join(st *store.Store, game *play.Game) (added bool, err error) {
	record := game.Record()
	if len(record.Moves) == 0 {
		return false, refusal.New("refusal.no_moves")
	}
	if own, err := st.Read(record.CopyOf); err == nil && own.Record().Setup == record.Setup {
		return false, nil
	}
	if known, err := st.Read(record.ID); err == nil && known.Record().Peak >= record.Peak {
		return false, nil
	}
	return true, st.Put(record)
}

// Export returns a game's best line as a record that stands on its own. A game with no player's name gets this one.
func Export(game *play.Game, player string) ([]byte, error) {
	alone := game.Along(game.BestLine())
	if record := alone.Record(); record.Player == "" && record.Origin != play.Friend {
		alone.SetIdentity(record.ID, player, record.Origin)
	}
	text, err := store.Encode(alone.Record())
	if err != nil {
		return nil, err
	}
	return text.Bytes(), nil
}
