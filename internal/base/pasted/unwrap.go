package pasted

import (
	"math/bits"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tilewise/internal/base/refusal"
)

var (
	fence = regexp.MustCompile("(?m)^ *(?:```|~~~)[a-zA-Z]* *$")
	// quotes go wherever they are, as no board needs them. Some write 1'024.
	quotes = strings.NewReplacer("`", "", `"`, "", "'", "")
	// noTile is how programs write an empty cell. An empty string is only missed at the end of a list.
	noTile = regexp.MustCompile(`(?i)\b(?:null|none|nil|nan)\b|(?:''|"")( *[\]}])`)

	link = regexp.MustCompile(`(?i)2048verse\.com/p/([0-9a-z]*)`)
	// list has only numbers, or else enough commas to be a row with a mistake in it.
	list    = regexp.MustCompile(`[\[{]([\d._e+-]*[,;\s][\d._e+,;\s-]*|(?:[^\[\]{},]*,){3}[^\[\]{}]*)[\]}]`)
	tuple   = regexp.MustCompile(`\(([\d\s,._-]*,[\d\s,._-]*)\)`)
	prose   = regexp.MustCompile(`\pL{3}|\p{Han}`)
	label   = regexp.MustCompile(`^.*\pL.*[:=] *`)
	cutList = regexp.MustCompile(`[\[{]\s*\d+[,\s]+\d`)
	// anyBoard is a word of exponents, or more numbers in a row than a caption has.
	anyBoard  = regexp.MustCompile(`(?i)\b(?:[\da-h]{16}|[\da-q]{25})\b|(?:\b\d+[\s,;/|._-]+){10}`)
	exponents = regexp.MustCompile(`^\s*([0-9a-zA-Z]{8,})\.?\s*$`)
)

// unwrap returns a board without what stands around it, unless that has another.
func unwrap(text string) (string, error) {
	text = noTile.ReplaceAllString(fence.ReplaceAllString(Fold(text), ""), "0$1")
	board, around := splitOff(quotes.Replace(text))
	switch {
	case anyBoard.MatchString(around):
		return "", errTwoBoards
	case cutList.MatchString(around):
		return "", refusal.New("refusal.cut")
	}
	return board, nil
}

// splitOff makes a line of each link, or of each list in brackets.
func splitOff(text string) (board, around string) {
	for _, pattern := range []*regexp.Regexp{link, list, tuple} {
		var lines []string
		for _, match := range pattern.FindAllStringSubmatch(text, -1) {
			// A long list is broken anywhere, and its last comma begins no cell.
			lines = append(lines, strings.TrimSuffix(strings.Join(strings.Fields(match[1]), " "), ","))
		}
		if pattern == link {
			lines = slices.Compact(lines)
		}
		if lines != nil {
			return strings.Join(lines, "\n"), pattern.ReplaceAllString(text, " ")
		}
	}
	return splitOffCaptions(text)
}

// splitOffCaptions takes the words above and below a board, and a label before it. If that takes a row with
// it, what is left is no square.
func splitOffCaptions(text string) (board, captions string) {
	lines := strings.Split(text, "\n")
	first, end := 0, len(lines)
	// A sheet's blank row goes only with a caption between it and the board, as it may be one of the board's.
	for i := end - 1; i > 0 && isAround(lines[i]); i-- {
		if isWords(lines[i]) || i == end-1 && isCaption(lines[i]) {
			end = i
		}
	}
	for i := 0; i < end-1 && isAround(lines[i]); i++ {
		if isWords(lines[i]) || i == first && isCaption(lines[i]) {
			first = i + 1
		}
	}
	named := label.FindString(lines[first])
	board = strings.TrimPrefix(strings.Join(lines[first:end], "\n"), named)
	return board, strings.Join(slices.Concat(lines[:first], []string{named}, lines[end:]), "\n")
}

func isBlankRow(line string) bool { return strings.Trim(line, ",; \t") == "" }
func isAround(line string) bool   { return isBlankRow(line) || isCaption(line) }
func isWords(line string) bool    { return !isBlankRow(line) && isCaption(line) }

// isCaption holds for a blank line too, unless it is a spreadsheet's row.
func isCaption(line string) bool {
	rest := label.ReplaceAllString(line, "")
	switch {
	case exponents.MatchString(rest):
		return rest != line && len(rest) < leastSide*leastSide || !strings.ContainsAny(rest, digits)
	case prose.MatchString(rest):
		isTitle := !strings.Contains(strings.TrimSpace(rest), "\t") // It fills one cell.
		isRow := strings.ContainsAny(rest, digits) && strings.Count(rest, "\t") >= leastSide-1
		return (isTitle || !isRow) && !isRowWithAWord(rest)
	case rest != line:
		return len(strings.FieldsFunc(rest, isSeparator)) < leastSide
	}
	return strings.Trim(line, " ") == ""
}

// isRowWithAWord knows a row of a CSV file with a mistake in one cell. Taken for a title, it could leave a board.
func isRowWithAWord(line string) bool {
	cells := strings.Split(strings.ReplaceAll(line, ";", ","), ",")
	tiles, words := 0, 0
	for _, cell := range cells {
		cell = strings.TrimSpace(cell)
		if number, err := strconv.ParseUint(cell, 10, 64); err == nil && bits.OnesCount64(number) <= 1 {
			tiles++
		} else if cell != "" {
			words++
		}
	}
	return len(cells) >= leastSide && len(cells) <= mostSide && words == 1 && tiles > 0 &&
		!label.MatchString(line)
}
