// Package exchange moves games in and out: records, codes, positions, and the saves of other apps.
package exchange

import (
	"bytes"
	"regexp"

	"tilewise/config"
	"tilewise/internal/refusal"
	"tilewise/internal/store"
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

// Received is what a text turned out to be.
type Received struct {
	Game *play.Game
	// Record is set if the text was one, which has been replayed move by move. Anything else is a game to begin.
	Record *store.File
}

// Warning names something that was read, but may not mean what it was taken to. It is nil for most texts.
func (r Received) Warning() error {
	if r.Record == nil {
		return nil
	}
	return r.Record.Warning
}

// Parse reads a record, a code, a position or another app's save.
func (r Reader) Parse(text []byte) (Received, error) {
	text = bytes.TrimSpace(text)
	isWeb := len(text) <= maxForeign && webMark.Match(text)
	if isWeb || !bytes.HasPrefix(text, []byte("{")) {
		game, err := r.parseOther(text, isWeb)
		return Received{Game: game}, err
	}
	record, err := store.Decode(text)
	if err != nil {
		return Received{}, err
	}
	return Received{record.Game, record}, nil
}

func (r Reader) parseOther(text []byte, isWeb bool) (*play.Game, error) {
	switch {
	case isWeb:
		return r.adopt(parseWeb(string(text)))
	case len(text) > maxForeign:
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
