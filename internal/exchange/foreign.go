package exchange

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"tilewise/logic/twenty48"
)

// maxForeign is far more than any other app's save.
const maxForeign = 1 << 20

// SizeError names a board from another app that has no like here.
type SizeError struct{ Rows, Cols int }

func (e SizeError) Error() string {
	return fmt.Sprintf("its board is %d×%d, and Tilewise plays only 4×4, 5×5 and 6×6", e.Rows, e.Cols)
}

func checkSize(rows, cols int) error {
	if rows != cols || rows < twenty48.MinSize || rows > twenty48.MaxSize {
		return SizeError{rows, cols}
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
		return p, fmt.Errorf("its score is %.20q, which no game can have", score)
	}
	p.board, err = twenty48.ParseBoard(strings.Join(rows, "/"))
	return p, err
}

// gnomeHead is the first line of GNOME 2048's save: rows and columns. The rows follow, and then the score.
var gnomeHead = regexp.MustCompile(`^(\d{1,2})[ \t]+(\d{1,2})[ \t]*(?:[\r\n]|$)`)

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
		return position{}, fmt.Errorf("a GNOME 2048 save of %d×%[1]d has %[1]d rows and a score; this has %d lines after the first", rows, len(lines))
	}
	return newPosition(lines[:rows], lines[rows])
}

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
	if err := json.Unmarshal([]byte(strings.Trim(text, `'"`)), &state); err != nil {
		return position{}, fmt.Errorf("it is not a whole state of the web game: %w", err)
	}
	size := len(state.Grid.Cells)
	if err := checkSize(size, size); err != nil {
		return position{}, err
	}
	rows := make([]string, size)
	for _, column := range state.Grid.Cells {
		if len(column) != size || state.Grid.Size != size {
			return position{}, errors.New("its grid is not the square that it says")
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
