package pasted

import (
	"math"
	"math/bits"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"tilewise/internal/refusal"
)

const (
	// longestBoard is several times the longest board, however it is drawn.
	longestBoard = 4096
	digits       = "0123456789"
)

var (
	errTwoBoards = refusal.New("refusal.board_several")

	ruledLine = regexp.MustCompile(
		`^\s*(?:[|+:]*[-=_][-=_|+:]{3,}|\|?(?: *:?-{3,}:? *\|)+(?: *:?-{3,}:?)?)\s*$`,
	)
	thousands = regexp.MustCompile(`\b[1-9]\d{0,2}(?:[,. ]\d{3})+\b`)
)

// Board returns the rows of a square board of numbers, in whatever shape it is written, with "" for each
// empty cell. It refuses a text that could be two boards.
func Board(text string) ([][]string, error) {
	if len(text) > longestBoard {
		return nil, refusal.New("refusal.board_long").Number("Most", longestBoard)
	}
	// The app's own notation is read often, and has nothing around it.
	if isPlain := strings.Trim(text, digits+",/") == ""; !isPlain {
		text = thousands.ReplaceAllStringFunc(unwrap(text), withoutGrouping)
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

// withoutGrouping makes 1024 of 1,024. No power of two has groups that would all be tiles by themselves.
func withoutGrouping(number string) string {
	plain := strings.NewReplacer(",", "", ".", "", " ", "").Replace(number)
	if value, err := strconv.ParseUint(plain, 10, 64); err == nil && bits.OnesCount64(value) == 1 {
		return plain
	}
	return number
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
		if !ruledLine.MatchString(line) {
			lines = append(lines, line)
		}
	}
	isGroup := func(part string) bool { return len(strings.FieldsFunc(part, isSeparator)) > 1 }
	for _, mark := range []string{"|", ";"} {
		parts := strings.Split(strings.Join(lines, mark), mark)
		if len(parts) > len(lines) && slices.ContainsFunc(parts, isGroup) {
			lines = parts
		}
	}
	// A spreadsheet's empty row has only its tabs, and a line of fewer is only untidy.
	const leastTabs = 3
	isBlank := func(line string) bool {
		return strings.TrimSpace(line) == "" && strings.Count(line, "\t") < leastTabs
	}
	return slices.DeleteFunc(lines, isBlank)
}
