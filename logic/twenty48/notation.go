package twenty48

import (
	"math/bits"
	"regexp"
	"strconv"
	"strings"

	"tilewise/internal/refusal"
	"tilewise/logic/grid"
)

// totalLimit bounds the sum of a board's tiles. A board full of MaxTile is under it, and no play can take a
// board past it, as the sums just below need more tiles than there are cells. So any position can be read back.
const totalLimit int64 = 1 << 43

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
		return Board{}, refusal.New("refusal.board_missing")
	}
	if len(rows) < MinSize || len(rows) > MaxSize {
		return Board{}, refusal.New("refusal.board_rows").Number("Rows", len(rows))
	}
	b := Board{size: int8(len(rows))}
	var total int64
	for r, row := range rows {
		if len(row) != len(rows) {
			return Board{}, refusal.New("refusal.board_ragged").Number("Rows", len(rows)).Number("Row", r+1).Number("Cells", len(row))
		}
		for c, cell := range row {
			tile, ok := parseTile(cell)
			if !ok {
				return Board{}, refusal.New("refusal.tile").Quoting(cell).Number("Row", r+1)
			}
			b.tiles[r*len(rows)+c] = tile
			total += Value(grid.Piece(tile))
		}
	}
	if total >= totalLimit {
		return Board{}, refusal.New("refusal.board_total")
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
	return uint8(bits.TrailingZeros64(uint64(value))), err == nil && isPowerOfTwo(value) && value < totalLimit
}
