package exchange

import (
	"iter"
	"regexp"
	"strings"

	"tilewise/internal/base/refusal"
	"tilewise/logic/given"
	"tilewise/logic/grid"
	"tilewise/logic/twenty48"
)

// A log is a game that is written as one board a line. The moves and the new tiles are worked out from those.

const logSource = "log"

// numberedLines yields those that are not blank, whatever ends them.
func numberedLines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)) {
			number++
			isBlank := strings.Trim(line, " \t\n,;") == ""
			if !isBlank && !yield(number, strings.TrimSuffix(line, "\n")) {
				return
			}
		}
	}
}

// ownNotation finds a board among other columns, as its slashes tell its size.
var ownNotation = regexp.MustCompile(
	`\b(?:(?:(?:\d+,){5}\d+/){5}(?:\d+,){5}|(?:(?:\d+,){4}\d+/){4}(?:\d+,){4}|(?:(?:\d+,){3}\d+/){3}(?:\d+,){3})\d+`)

// boardOnLine tries the app's own notation first, as that is read many times faster.
func boardOnLine(line string) (twenty48.Board, error) {
	if board, err := twenty48.ReadBoard(line); err == nil {
		return board, nil
	}
	if strings.Contains(line, "/") { // The pattern is slow.
		if found := ownNotation.FindAllString(line, 2); len(found) == 1 {
			line = found[0]
		}
	}
	return twenty48.ParseBoard(line)
}

// beginsLog reports whether two of a text's first lines are different boards. A spreadsheet's rows can be padded
// to look so.
func beginsLog(start string) bool {
	const mostLines = 40
	if _, notOneBoard := twenty48.ParseBoard(start); notOneBoard == nil {
		return false
	}
	var first twenty48.Board
	seen := 0
	for _, line := range numberedLines(start) {
		board, err := boardOnLine(line)
		switch seen++; {
		case seen > mostLines:
			return false
		case err != nil, board == first:
		case first.Size() == 0:
			first = board
		default:
			return true
		}
	}
	return false
}

// logGame is a log as far as it has been read.
type logGame struct {
	replay
	line given.Line
}

func parseLog(text string) (replay, error) {
	game := logGame{replay: replay{source: logSource}}
	for number, line := range numberedLines(text) {
		if err := game.take(number, line); err != nil {
			return replay{}, err
		}
	}
	game.turns = game.line.Turns()
	return game.replay, nil
}

// take passes over words. A board that is written again is a key that moved nothing.
func (g *logGame) take(number int, line string) error {
	board, notBoard := boardOnLine(line)
	hasBegun := g.line.Board.Size() > 0
	switch {
	case notBoard != nil && !looksLikeTiles.MatchString(line):
	case notBoard != nil && hasBegun:
		return refusal.New("refusal.log_line").Number("Line", number).Telling("What", notBoard)
	case notBoard != nil: // It may only number the columns.
		g.warning = refusal.New("refusal.log_head").Number("Line", number)
	case !hasBegun && twenty48.TopTile(board.Grid()) == 0: // It was written before the deal.
	case !hasBegun:
		g.start.board, g.line.Board = board, board
	case board != g.line.Board:
		turn, isFound := turnBetween(g.line.Board, board)
		if !isFound {
			return refusal.New("refusal.log_no_move").Number("Line", number)
		}
		return g.line.Play(turn)
	}
	return nil
}

// turnBetween takes the first of several moves that fit. They score the same: the sum of the tiles tells the new one's
// value, and the rest tell what has merged.
func turnBetween(before, after twenty48.Board) (turn given.Turn, isFound bool) {
	for dir := grid.Up; dir <= grid.Right; dir++ {
		slid, _ := before.Slide(dir)
		if tile, fits := given.TileBetween(slid, after); fits && slid != before {
			return given.Turn{Dir: dir, Tile: tile}, true
		}
	}
	return turn, false
}
