// Package exchange moves games in and out: records, codes, positions, and the saves of other apps.
package exchange

import (
	"bytes"
	"regexp"

	"tilewise/config"
	"tilewise/internal/refusal"
	"tilewise/logic/match3"
	"tilewise/logic/play"
	"tilewise/logic/twenty48"
)

var (
	// ErrForeign says that a text is none of the things that can be read.
	ErrForeign = refusal.New("refusal.foreign")

	webMark = regexp.MustCompile(`^['"]\{|[{,]\s*"(?i:grid)"\s*:`)
)

// Reader turns what a player pastes or opens into a game.
type Reader struct {
	player string
	rules  twenty48.Rules
	rule   match3.Rule
}

// NewReader takes the player and the rules for a game that begins here. The size yields to the board's.
func NewReader(settings *config.Settings) Reader {
	return Reader{settings.Player, twenty48.Rules(settings.Board), settings.Match3.Rule}
}

// Parse returns a friend's game for a record, which it has replayed move by move, and a game to play for anything else.
func (r Reader) Parse(text []byte) (*play.Game, error) {
	text = bytes.TrimSpace(text)
	small := len(text) <= maxForeign
	switch {
	case small && webMark.Match(text):
		return r.adopt(parseWeb(string(text)))
	case bytes.HasPrefix(text, []byte("{")):
		return parseRecord(text)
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
	return play.New(setup, r.player)
}

func (r Reader) parseStart(text string) (play.Setup, error) {
	board, notTiles := twenty48.ParseBoard(text)
	if notTiles == nil {
		return r.setUp(position{board: board}), nil
	}
	candies, notCandies := match3.ParseBoard(text)
	switch {
	case notCandies == nil:
		setup := play.Deal(play.RulesMatch3(match3.Rules{Rule: r.rule, Level: match3.EndlessLevel()}))
		setup.Start = play.Start{Board: match3.BoardText(candies)}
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
	r.rules.Size = p.board.Size()
	setup := play.Deal(play.Rules2048(r.rules))
	setup.Start = play.Start{Board: p.board.String(), Score: p.score}
	return setup
}

func (r Reader) adopt(p position, err error) (*play.Game, error) {
	if err != nil {
		return nil, err
	}
	game, err := play.New(r.setUp(p), r.player)
	if err == nil {
		game.SetIdentity(game.Record().ID, r.player, play.Imported)
	}
	return game, err
}
