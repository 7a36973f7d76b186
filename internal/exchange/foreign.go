package exchange

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"tilewise/internal/base/refusal"
	"tilewise/logic/twenty48"
)

// maxForeign is far more than any other app's save.
const maxForeign = 1 << 20

func checkSize(rows, cols int) error {
	if rows != cols || rows < twenty48.MinSize || rows > twenty48.MaxSize {
		return refusal.New("refusal.size").With("Value", fmt.Sprintf("%d×%d", rows, cols))
	}
	return nil
}

// position is a board with the score that another app gave it.
type position struct {
	board twenty48.Board
	score int64
}

func newPosition(rows []string, score string) (p position, err error) {
	if p.score, err = strconv.ParseInt(score, 10, 64); err != nil || p.score < 0 || p.score > twenty48.MaxScore {
		return p, refusal.New("refusal.score").Quoting(score)
	}
	p.board, err = twenty48.ParseBoard(strings.Join(rows, "/"))
	return p, err
}

// gnomeHead is the first line of GNOME 2048's save: rows and columns. The rows follow, and then the score.
var gnomeHead = regexp.MustCompile(`^(\d{1,2})[ \t]+(\d{1,2})[ \t]*(?:[\r\n]|$)`)

// isGnomes also asks for as many rows as the head says, or else for as long a first one. A log may begin with any
// two numbers.
func isGnomes(text string) bool {
	head := gnomeHead.FindStringSubmatch(text)
	if head == nil || strings.Contains(text, "\t\t") {
		return false
	}
	var lines []string
	for _, line := range numberedLines(text[len(head[0]):]) {
		lines = append(lines, line)
	}
	const scoreLines = 1
	return lines == nil || strconv.Itoa(len(lines)-scoreLines) == head[1] ||
		strconv.Itoa(len(strings.Fields(lines[0]))) == head[2]
}

func parseGnome(text string) (position, error) {
	head := gnomeHead.FindStringSubmatch(text)
	rows, _ := strconv.Atoi(head[1])
	cols, _ := strconv.Atoi(head[2])
	if err := checkSize(rows, cols); err != nil {
		return position{}, err
	}
	var lines []string
	for line := range strings.FieldsFuncSeq(text[len(head[0]):], func(r rune) bool { return r == '\r' || r == '\n' }) {
		if line = strings.TrimSpace(line); line != "" {
			lines = append(lines, line)
		}
	}
	if len(lines) != rows+1 {
		return position{}, refusal.New("refusal.gnome").Number("Rows", rows).Number("Lines", len(lines))
	}
	return newPosition(lines[:rows], lines[rows])
}

// webMark finds the web game's state, which a console may show as a string with its quotes escaped.
var webMark = regexp.MustCompile(`^"\{\s*\\"|[{,]\s*"(?i:grid)"\s*:`)

// webState is localStorage.gameState of the original web game. Each inner list of cells is a column.
type webState struct {
	Grid struct {
		Size  int
		Cells [][]*struct{ Value json.Number }
	}
	Score json.Number
}

func parseWeb(text string) (position, error) {
	// A browser's console shows the state as a string, in one kind of quotes or the other.
	if inner := ""; json.Unmarshal([]byte(text), &inner) == nil {
		text = inner
	}
	var state webState
	values, _ := findJSON([]byte(text))
	if err := json.Unmarshal(values, &state); err != nil {
		return position{}, refusal.New("refusal.web")
	}
	size := len(state.Grid.Cells)
	if err := checkSize(size, size); err != nil {
		return position{}, err
	}
	rows := make([]string, size)
	for _, column := range state.Grid.Cells {
		if len(column) != size || state.Grid.Size != size {
			return position{}, refusal.New("refusal.web_grid")
		}
		for row, tile := range column {
			if tile == nil {
				rows[row] += "0,"
			} else {
				rows[row] += tile.Value.String() + ","
			}
		}
	}
	return newPosition(rows, state.Score.String())
}
