package pasted

import (
	"regexp"
	"slices"
	"strings"
)

var (
	fence = regexp.MustCompile("(?m)^ *(?:```|~~~)[a-zA-Z]* *$")
	// quotes go wherever they are, as no board needs them. Some write 1'024.
	quotes = strings.NewReplacer("`", "", `"`, "", "'", "")
	// noTile is how programs write an empty cell.
	noTile = regexp.MustCompile(`(?i)\b(?:null|none|nil|nan)\b`)

	link      = regexp.MustCompile(`(?i)2048verse\.com/p/([0-9a-z]*)`)
	list      = regexp.MustCompile(`[\[{]([^\[\]{}]*[,;\s][^\[\]{}]*)[\]}]`)
	tuple     = regexp.MustCompile(`\(([\d\s,._-]*,[\d\s,._-]*)\)`)
	prose     = regexp.MustCompile(`\pL{3}|\p{Han}`)
	label     = regexp.MustCompile(`^.*\pL.*[:=] *`)
	exponents = regexp.MustCompile(`^\s*([0-9a-zA-Z]{8,})\.?\s*$`)
)

// unwrap returns a board without what stands around it. Each list in brackets becomes a line.
func unwrap(text string) string {
	text = quotes.Replace(fence.ReplaceAllString(Fold(text), ""))
	if links := innerParts(link, text); links != nil {
		return strings.Join(slices.Compact(links), "\n")
	}
	text = noTile.ReplaceAllString(text, "0")
	lists := innerParts(list, text)
	if lists == nil {
		lists = innerParts(tuple, text)
	}
	if lists == nil {
		return withoutCaptions(text)
	}
	for i := range lists {
		lists[i] = strings.Join(strings.Fields(lists[i]), " ") // A long list is broken anywhere.
	}
	return strings.Join(lists, "\n")
}

// innerParts returns the group of each match.
func innerParts(pattern *regexp.Regexp, text string) (parts []string) {
	for _, match := range pattern.FindAllStringSubmatch(text, -1) {
		parts = append(parts, match[1])
	}
	return parts
}

// withoutCaptions drops the words above and below a board, and a label before it. If that takes a row with
// it, what is left is no square.
func withoutCaptions(text string) string {
	lines := strings.Split(text, "\n")
	for len(lines) > 1 && isCaption(lines[len(lines)-1]) {
		lines = lines[:len(lines)-1]
	}
	for len(lines) > 1 && isCaption(lines[0]) {
		lines = lines[1:]
	}
	lines[0] = label.ReplaceAllString(lines[0], "")
	return strings.Join(lines, "\n")
}

// isCaption holds for a blank line too, unless it is a spreadsheet's row.
func isCaption(line string) bool {
	const leastCells = 4
	rest := label.ReplaceAllString(line, "")
	switch {
	case exponents.MatchString(rest):
		return rest != line && len(rest) < leastCells*leastCells || !strings.ContainsAny(rest, digits)
	case prose.MatchString(rest):
		isRow := strings.ContainsAny(rest, digits) && strings.Count(rest, "\t") >= leastCells-1
		return !isRow
	case rest != line:
		return len(strings.FieldsFunc(rest, isSeparator)) < leastCells
	}
	return strings.Trim(line, " ") == ""
}
