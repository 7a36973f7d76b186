package twenty48

import (
	"errors"
	"fmt"
	"math/bits"
	"regexp"
	"strconv"
	"strings"

	"tilewise/logic/grid"
)

var hexBoard = regexp.MustCompile(`^[[:xdigit:]]{16}$`)

// String returns the board as rows split by "/" and cells split by ",".
func (b Board) String() string {
	text := make([]byte, 0, 128)
	for index, tile := range b.cells() {
		switch {
		case index == 0:
		case index%b.Size() == 0:
			text = append(text, '/')
		default:
			text = append(text, ',')
		}
		text = strconv.AppendInt(text, Value(grid.Piece(tile)), 10)
	}
	return string(text)
}

// ParseBoard reads what String writes. It also takes spaces between cells, line
// ends between rows, "." for an empty cell, or a 4×4 board as 16 hex exponents.
func ParseBoard(text string) (Board, error) {
	if text = strings.TrimSpace(text); hexBoard.MatchString(text) {
		return parseHex(text), nil
	}
	rows, err := grid.SplitRows(text)
	if err != nil {
		return Board{}, err
	}
	if len(rows) == 0 {
		return Board{}, errors.New("the board is missing: write it like 2,2,4,0/0,0,0,0/0,0,0,0/0,0,0,8")
	}
	if len(rows) < MinSize || len(rows) > MaxSize {
		return Board{}, fmt.Errorf("a board has %d to %d rows split by /, or is 16 hex digits; this has %d", MinSize, MaxSize, len(rows))
	}
	b := Board{size: int8(len(rows))}
	for r, row := range rows {
		if len(row) != len(rows) {
			return Board{}, fmt.Errorf("a board of %d rows needs %[1]d cells in each; row %d has %d", len(rows), r+1, len(row))
		}
		for c, cell := range row {
			tile, ok := parseTile(cell)
			if !ok {
				return Board{}, fmt.Errorf("%.20q in row %d is not a tile: use 0 or a power of two from 2 to %d", cell, r+1, MaxTile)
			}
			b.tiles[r*len(rows)+c] = tile
		}
	}
	return b, nil
}

func parseHex(digits string) Board {
	b := Board{size: 4}
	for index, digit := range strings.ToLower(digits) {
		b.tiles[index] = uint8(strings.IndexRune("0123456789abcdef", digit))
	}
	return b
}

func parseTile(text string) (exponent uint8, ok bool) {
	if text == "." || text == "0" {
		return 0, true
	}
	value, err := strconv.ParseInt(text, 10, 64)
	return uint8(bits.TrailingZeros64(uint64(value))), err == nil && IsTile(value)
}
