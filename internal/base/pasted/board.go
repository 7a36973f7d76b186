package pasted

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"tilewise/internal/base/refusal"
)

const (
	// LongestBoard is several times the longest board, however it is drawn.
	LongestBoard = 4096
	digits       = "0123456789"
)

var (
	errTwoBoards = refusal.New("refusal.board_several")

	// ruledLine has a corner, a colon or three strokes in a row, and spaces only as Markdown has them.
	// Shorter strokes between bars are empty cells.
	ruledLine = regexp.MustCompile(`^\s*[-=_|+:]*(?:[-=_]{3}|[+:])[-=_|+:]*\s*$` +
		`|^\s*\|?(?: *:?-{3,}:? *\|)+(?: *:?-{3,}:?)?\s*$`)

	groupedTile     = sync.OnceValue(groupedTiles) // Most starts never need it.
	withoutGrouping = strings.NewReplacer(",", "", ".", "", " ", "")
)

// Board returns the rows of a square board of numbers, in whatever shape it is written, with "" for each
// empty cell. It refuses a text that could be two boards.
func Board(text string) ([][]string, error) {
	if len(text) > LongestBoard {
		return nil, refusal.New("refusal.board_long").Number("Most", LongestBoard)
	}
	// The app's own notation is read often, and has nothing around it.
	if isPlain := strings.Trim(text, digits+",/") == ""; !isPlain {
		board, err := unwrap(text)
		if err != nil {
			return nil, err
		}
		text = groupedTile().ReplaceAllStringFunc(board, withoutGrouping.Replace)
	}
	if word := exponents.FindStringSubmatch(text); word != nil {
		return fromExponents(word[1])
	}
	rows, err := splitCells(text)
	if err != nil {
		return nil, err
	}
	for _, row := range rows {
		for i, cell := range row {
			if isEmptyMark(cell) {
				row[i] = ""
			}
		}
	}
	return rows, nil
}

func isEmptyMark(cell string) bool { return strings.Trim(cell, "0._-") == "" }

func isSeparator(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;|/", r) }

// groupedTiles matches 1,024 and 2.048 and so on. None of their groups would be a tile by itself.
func groupedTiles() *regexp.Regexp {
	const smallest, largest = 10, 42
	english := message.NewPrinter(language.English)
	var tiles []string
	for exponent := largest; exponent >= smallest; exponent-- {
		tiles = append(tiles, strings.ReplaceAll(english.Sprint(uint64(1)<<exponent), ",", "[,. ]"))
	}
	return regexp.MustCompile(`\b(?:` + strings.Join(tiles, "|") + `)\b`)
}

// fromExponents takes a digit of base 36 for each cell.
func fromExponents(word string) ([][]string, error) {
	cells := make([]string, len(word))
	for i := range word {
		exponent, _ := strconv.ParseUint(word[i:i+1], 36, 8)
		// No game gets so far, and this tells most words from boards.
		if int(exponent) > max(len(word)+1, 15) {
			return nil, refusal.New("refusal.exponent").Quoting(word[i : i+1])
		}
		if exponent > 0 {
			cells[i] = strconv.FormatUint(1<<exponent, 10)
		}
	}
	return fromFlat(cells)
}

func fromFlat(cells []string) ([][]string, error) {
	side := int(math.Sqrt(float64(len(cells))))
	if extra := cells[side*side:]; len(extra) > 1 || len(extra) == 1 && extra[0] != "" {
		return nil, refusal.New("refusal.board_cells").Number("Cells", len(cells))
	}
	return slices.Collect(slices.Chunk(cells[:side*side], side)), nil
}

// splitLines returns a line for each row. A semicolon or a bar ends a row if it stands between groups of
// cells, and else only a cell.
func splitLines(text string) (lines []string) {
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '/' }) {
		// The pattern is slow, and the table of records reads a board for each game.
		if strings.ContainsAny(line, digits) || !ruledLine.MatchString(line) {
			lines = append(lines, line)
		}
	}
	for _, mark := range []string{"|", ";"} {
		parts := strings.Split(strings.Join(lines, mark), mark)
		if len(parts) > len(lines) && slices.ContainsFunc(parts, isGroup) {
			lines = parts
		}
	}
	return lines
}

func isGroup(text string) bool { return len(strings.FieldsFunc(text, isSeparator)) > 1 }
