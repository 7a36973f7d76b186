package pasted

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"tilewise/internal/base/refusal"
)

// emptyHeading is how a table with none begins in Markdown.
var emptyHeading = regexp.MustCompile(`^[| ]+\n[| ]*:?-[-|: ]+\n`)

// splitCells cuts a text into a square of cells, by the strongest separator that they have.
func splitCells(text string) ([][]string, error) {
	lines := splitLines(text)
	all := strings.Join(lines, "\t")
	isSheet := strings.Contains(text, "\t") && !strings.ContainsAny(all, "|;,") &&
		!slices.ContainsFunc(strings.Split(all, "\t"), isGroup)
	// A spreadsheet's empty row has only its tabs, and a line of fewer is only untidy.
	const leastTabs = 3
	lines = slices.DeleteFunc(lines, func(line string) bool {
		return strings.TrimSpace(line) == "" && (!isSheet || strings.Count(line, "\t") < leastTabs)
	})
	var rows [][]string
	switch {
	case len(lines) == 0:
	case isSheet:
		// An editor that trims the ends of lines leaves nothing of an empty row.
		return fromTabs(lines, strings.Contains(text, "\n\n") && !strings.Contains(text, "\t\n"))
	case strings.Contains(all, "|"):
		rows = withoutFrame(splitAt(lines, "|"), emptyHeading.MatchString(text))
	case strings.Contains(all, ";"):
		rows = withoutLastBlanks(splitAt(lines, ";"))
	default:
		rows = withoutLastBlanks(splitAt(lines, ","))
	}
	board, err := square(rows)
	if inner := writtenOut(board); inner != nil && len(inner) < len(board) {
		return nil, errBlanksOrNot(board, inner)
	}
	return board, err
}

func errBlanksOrNot(withBlanks, without [][]string) error {
	return refusal.New("refusal.board_blanks").
		With("Value", sizeOf(withBlanks)).
		With("Other", sizeOf(without))
}

// splitAt cuts at spaces too. Nothing between two marks is a blank cell.
func splitAt(lines []string, mark string) [][]string {
	rows := make([][]string, len(lines))
	for i, line := range lines {
		for field := range strings.SplitSeq(line, mark) {
			words := strings.Fields(field)
			if len(words) == 0 {
				words = []string{""}
			}
			rows[i] = append(rows[i], words...)
		}
	}
	return rows
}

// withoutLastBlanks lets a row end in a separator.
func withoutLastBlanks(rows [][]string) [][]string {
	for i, row := range rows {
		if len(row) == len(rows)+1 && len(rows) > 1 && row[len(rows)] == "" {
			rows[i] = row[:len(rows)]
		}
	}
	return rows
}

// withoutFrame drops the blanks outside the outer bars. Bars at both ends of every row are always those.
func withoutFrame(rows [][]string, hasEmptyHeading bool) [][]string {
	isFramed := func(row []string) bool { return len(row) > 2 && row[0] == "" && row[len(row)-1] == "" }
	if !every(rows, isFramed) {
		return withoutEdge(withoutEdge(rows, right), left)
	}
	for i, row := range rows {
		rows[i] = row[1 : len(row)-1]
	}
	if hasEmptyHeading && len(rows) == len(rows[0])+1 {
		return rows[1:]
	}
	return rows
}

type edge bool

const left, right edge = false, true

// withoutEdge drops a column that is blank, if a square has no room for it.
func withoutEdge(rows [][]string, side edge) [][]string {
	inner := make([][]string, len(rows))
	for i, row := range rows {
		outer := row[0]
		inner[i] = row[1:]
		if side == right {
			outer, inner[i] = row[len(row)-1], row[:len(row)-1]
		}
		if outer != "" || len(row) <= len(rows) {
			return rows
		}
	}
	return inner
}

// fromTabs tells a spreadsheet, which has one tab after each cell, from numbers that tabs only line up.
func fromTabs(lines []string, mayLackRow bool) ([][]string, error) {
	cells := withoutEdge(withTrimmedTabs(splitAt(lines, "\t")), right)
	sheet, notSheet := square(cells)
	var words [][]string
	for _, line := range lines {
		if row := strings.Fields(line); len(row) > 0 {
			words = append(words, row)
		}
	}
	linedUp, notLinedUp := square(words)
	// A text that writes some empty cells out has no need to leave others blank.
	writesEmpties := slices.ContainsFunc(slices.Concat(words...), isEmptyMark)
	switch {
	case notSheet == nil && slices.EqualFunc(sheet, linedUp, slices.Equal):
		return sheet, nil
	case notSheet == nil && mayLackRow:
		return nil, refusal.New("refusal.board_gap")
	case notLinedUp != nil:
		return sheet, notSheet
	case notSheet == nil && writesEmpties:
		return nil, errBlanksOrNot(sheet, linedUp)
	case notSheet == nil:
		return sheet, nil
	case writesEmpties, hasBlanksInColumns(cells):
		return linedUp, nil
	}
	return nil, refusal.New("refusal.board_tabs").With("Value", sizeOf(linedUp))
}

// withTrimmedTabs puts back the blank cells that were trimmed from the end of a text. That takes a row above
// which has kept its own, or the board might be a larger one.
func withTrimmedTabs(rows [][]string) [][]string {
	side := len(rows)
	endsBlank := func(row []string) bool { return len(row) == side && row[side-1] == "" }
	if last := rows[side-1]; len(last) < side && slices.ContainsFunc(rows, endsBlank) {
		rows[side-1] = append(last, make([]string, side-len(last))...)
	}
	return rows
}

// hasBlanksInColumns reports whether all rows are blank in the same places.
func hasBlanksInColumns(rows [][]string) bool {
	areAlike := func(a, b string) bool { return (a == "") == (b == "") }
	return every(rows, func(row []string) bool { return slices.EqualFunc(row, rows[0], areAlike) })
}

// square folds a single row into one, cuts blank margins off, and refuses any other shape.
func square(rows [][]string) ([][]string, error) {
	if len(rows) == 0 {
		return nil, refusal.New("refusal.board_missing")
	}
	if len(rows) == 1 {
		return fromFlat(rows[0])
	}
	if every(rows, func(row []string) bool { return len(row) == len(rows[0]) }) {
		return withoutMargins(rows)
	}
	for i, row := range rows {
		if word := slices.IndexFunc(row, isWord); word >= 0 {
			return nil, refusal.New("refusal.tile").Quoting(row[word]).Number("Row", i+1)
		}
	}
	odd := slices.IndexFunc(rows, func(row []string) bool { return len(row) != len(rows) })
	ragged := refusal.New("refusal.board_ragged").Number("Rows", len(rows))
	return nil, ragged.Number("Row", odd+1).Number("Cells", len(rows[odd]))
}

func isWord(cell string) bool { return strings.Trim(cell, digits+"._-+e") != "" }

func sizeOf(rows [][]string) string { return fmt.Sprintf("%d×%d", len(rows), len(rows[0])) }

func every(rows [][]string, holds func(row []string) bool) bool {
	return !slices.ContainsFunc(rows, func(row []string) bool { return !holds(row) })
}
