package exchange

import (
	"errors"
	"regexp"
	"strings"

	"tilewise/internal/base/pasted"
	"tilewise/logic/match3"
	"tilewise/logic/play"
	"tilewise/logic/twenty48"
)

// parseShort reads a position, a code or GNOME's save.
func (r Reader) parseShort(text string) (*play.Game, error) {
	dealt, notCode := r.ParseCode(text)
	setup, notPosition := r.parseStart(text)
	switch trimmed := strings.TrimSpace(text); {
	case notCode == nil && notPosition == nil:
		return nil, errSeveral
	case notCode == nil:
		return dealt, nil
	case notPosition == nil:
		return play.New(setup, r.player)
	case isTooLongForABoard(text) && errors.Is(notCode, errCodeShape):
		return nil, errUnknownForm
	case isGnomes(trimmed):
		return r.beginImported(parseGnome(trimmed))
	case gnomeHead.MatchString(trimmed) && !strings.Contains(text, "\t\t"):
		return nil, errUnknownForm
	case !errors.Is(notPosition, ErrForeign):
		return nil, notPosition
	case !errors.Is(notCode, errCodeShape), hasMistypedCode(text):
		return nil, notCode
	}
	return nil, ErrForeign
}

// isTooLongForABoard keeps a log in a form that is not known from being told what is wrong with it as a board.
func isTooLongForABoard(text string) bool {
	const mostLines = 16 // The largest board has 13 with its ruled lines.
	lines, linesWithABoard := 0, 0
	for _, line := range numberedLines(text) {
		lines++
		if numbersOfABoard.MatchString(line) {
			linesWithABoard++
		}
	}
	return lines > mostLines || linesWithABoard > 1 || len(text) > pasted.LongestBoard
}

// ParsePosition reads a board of either game, and returns a game that begins there.
func (r Reader) ParsePosition(text string) (*play.Game, error) {
	setup, err := r.parseStart(text)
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
	candies, edition, notCandies := match3.ParsePosition(text)
	switch {
	case notCandies == nil:
		setup := play.Deal(play.RulesMatch3(match3.Rules{Rule: r.rule, Level: match3.EndlessUnder(edition)}))
		setup.Start = play.Start{Board: match3.BoardText(candies)}
		return setup, nil
	case looksLikeCandies.MatchString(text):
		return play.Setup{}, notCandies
	case looksLikeTiles.MatchString(text), looksLikeSheet.MatchString(text):
		return play.Setup{}, notTiles
	}
	return play.Setup{}, ErrForeign
}

var (
	// looksLikeTiles finds a link, a word of exponents, numbers alone, or several in a row.
	looksLikeTiles = regexp.MustCompile(
		`(?i)2048verse\.com/p/|^\s*[a-z]*\d[\da-z]{7,}\s*$|^[\d.,/\s]+$|(?:\b\d+[^\pL\d:]+){6}`,
	)
	numbersOfABoard  = regexp.MustCompile(`(?:\d+\D+){15}\d`)
	looksLikeSheet   = regexp.MustCompile(`(?:\t[^\r\n]*){3}[\r\n]+(?:[^\r\n]*\t){3}`)
	looksLikeCandies = regexp.MustCompile(`^\s*(?i)(?:rules\s*\d+\s*:\s*)?(?:[rgbypo*#_mfu][hvbc#]?~*[,/\s]+){6}`)
)

func (r Reader) setUp(p position) play.Setup {
	r.rules.Size = p.board.Size()
	setup := play.Deal(play.Rules2048(r.rules))
	setup.Start = play.Start{Board: p.board.String(), Score: p.score}
	return setup
}

func (r Reader) beginImported(p position, err error) (*play.Game, error) {
	if err != nil {
		return nil, err
	}
	game, err := play.New(r.setUp(p), r.player)
	if err == nil {
		game.SetIdentity(game.Record().ID, r.player, play.Imported)
	}
	return game, err
}
