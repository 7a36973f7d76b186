package grid

import (
	"strings"
	"unicode"

	"tilewise/internal/base/refusal"
)

// maxNotation is several times the longest board, however it is spaced.
const maxNotation = 4096

// SplitRows cuts a board's notation into cells. Rows are split by "/" or line ends, and cells by "," or spaces.
func SplitRows(text string) ([][]string, error) {
	if len(text) > maxNotation {
		return nil, refusal.New("refusal.board_long").Number("Most", maxNotation)
	}
	var rows [][]string
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '/' || r == '\n' || r == '\r' }) {
		var cells []string
		for field := range strings.SplitSeq(strings.TrimSuffix(strings.TrimSpace(line), ","), ",") {
			words := strings.FieldsFunc(field, unicode.IsSpace)
			if len(words) == 0 {
				words = []string{""} // Skipping the gap in "2,,4" would shift the cells after it.
			}
			cells = append(cells, words...)
		}
		if strings.TrimSpace(line) != "" {
			rows = append(rows, cells)
		}
	}
	return rows, nil
}
