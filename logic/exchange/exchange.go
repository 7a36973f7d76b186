// Package exchange moves games in and out: records, codes, positions, and the saves of other apps.
package exchange

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"unicode/utf8"

	"tilewise/logic/match3"
	"tilewise/logic/play"
	"tilewise/logic/store"
	"tilewise/logic/twenty48"
)

// maxName bounds a name that comes from outside. The app's own are shorter.
const maxName = 200

var (
	// ErrForeign says that a text is none of the things that can be read.
	ErrForeign = errors.New("it is not a Tilewise record, code or position, nor a save of GNOME 2048 or the web game")

	webMark = regexp.MustCompile(`^['"]\{|[{,]\s*"(?i:grid)"\s*:`)
)

// Reader turns what a player pastes or opens into a game.
type Reader struct {
	// Player, Rules and Rule are for a game that begins here. The size in Rules yields to the board's.
	Player string
	Rules  twenty48.Rules
	Rule   match3.Rule
	// Levels are the built-in ones, which a code names by number.
	Levels []match3.Level
}

// Parse returns a friend's game for a record, which it has replayed move by move, and a game to play for anything else.
func (r Reader) Parse(text []byte) (*play.Game, error) {
	text = bytes.TrimSpace(text)
	small := len(text) <= maxForeign
	switch {
	case small && webMark.Match(text):
		return r.adopt(parseWeb(string(text)))
	case bytes.HasPrefix(text, []byte("{")):
		return r.parseRecord(text)
	case !small:
		return nil, ErrForeign
	case gnomeHead.Match(text):
		return r.adopt(parseGnome(string(text)))
	case splitCode(string(text)) != nil:
		return r.ParseCode(string(text))
	}
	setup, err := r.parseStart(string(text))
	if err != nil {
		return nil, err
	}
	return play.New(setup, r.Player)
}

func (r Reader) parseStart(text string) (play.Setup, error) {
	board, notTiles := twenty48.ParseBoard(text)
	if notTiles == nil {
		return r.setUp(position{board: board}), nil
	}
	candies, notCandies := match3.ParseBoard(text)
	switch {
	case notCandies == nil:
		setup := play.Deal(play.RulesMatch3(match3.Rules{Rule: r.Rule, Level: match3.EndlessLevel()}))
		setup.Start = play.Start{Board: match3.Text(candies)}
		return setup, nil
	case looksLikeTiles.MatchString(text):
		return play.Setup{}, notTiles
	case looksLikeCandies.MatchString(text):
		return play.Setup{}, notCandies
	}
	return play.Setup{}, ErrForeign
}

var (
	looksLikeTiles   = regexp.MustCompile(`^[\d.][\d.,/\s]*$`)
	looksLikeCandies = regexp.MustCompile(`^(?i)(?:[rgbypo*#_][hvb#]?~*[,/\s]+){6}`)
)

func (r Reader) setUp(p position) play.Setup {
	r.Rules.Size = p.board.Size()
	setup := play.Deal(play.Rules2048(r.Rules))
	setup.Start = play.Start{Board: p.board.String(), Score: p.score}
	return setup
}

func (r Reader) adopt(p position, err error) (*play.Game, error) {
	if err != nil {
		return nil, err
	}
	game, err := play.New(r.setUp(p), r.Player)
	if err == nil {
		game.Name(game.Record().ID, r.Player, play.Imported)
	}
	return game, err
}

// parseRecord keeps only what a replay shows. The ID comes from how the game began, so that it is the same however often the game is sent.
func (r Reader) parseRecord(text []byte) (*play.Game, error) {
	sent, err := store.Decode(text)
	if err != nil {
		return nil, err
	}
	record := sent.Record()
	if utf8.RuneCountInString(record.Player) > maxName {
		return nil, fmt.Errorf("its player's name is longer than %d characters", maxName)
	}
	// A level under a built-in one's number would otherwise compete with it.
	if level := &record.Rules.Match3.Level; r.isAltered(*level) && level.ID == match3.Endless {
		return nil, errors.New("its endless level is not Tilewise's own")
	} else if r.isAltered(*level) {
		level.ID += "*"
	}
	start, err := json.Marshal(record.Setup)
	if err != nil {
		return nil, err
	}
	digest := sha256.Sum256(fmt.Append(start, record.Begun.UnixMilli()))
	game := sent.Along(sent.BestLine())
	game.Name(play.ID(fmt.Sprintf("friend-%x", digest[:10])), record.Player, play.Friend)
	if record.Origin != play.Friend || !record.CopyOf.Valid() {
		game.Record().CopyOf = record.ID
	}
	return game, nil
}

// builtIn returns the level that an ID stands for, if it is one that ships with the app.
func (r Reader) builtIn(id string) (match3.Level, bool) {
	if i := slices.IndexFunc(r.Levels, func(level match3.Level) bool { return level.ID == id }); i >= 0 {
		return r.Levels[i], true
	}
	return match3.EndlessLevel(), id == match3.Endless
}

func (r Reader) isAltered(level match3.Level) bool {
	original, ok := r.builtIn(level.ID)
	return ok && level != original
}

// Join puts a friend's game in the table, and reports whether it adds anything. A game that is already there,
// as a friend's or the player's own, stays as it is unless a friend has since taken it further.
func Join(st *store.Store, game *play.Game) (added bool, err error) {
	record := game.Record()
	if len(record.Moves) == 0 {
		return false, errors.New("the record has no moves; its code or its position would begin the same game")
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
		alone.Name(record.ID, player, record.Origin)
	}
	text, err := store.Encode(alone.Record())
	if err != nil {
		return nil, err
	}
	return text.Bytes(), nil
}
