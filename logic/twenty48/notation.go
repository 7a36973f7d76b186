package twenty48

import (
	"cmp"
	"fmt"
	"math"
	"strconv"

	"tilewise/internal/base/pasted"
	"tilewise/internal/base/refusal"
	"tilewise/logic/grid"
)

// totalLimit bounds the sum of a board's tiles. A board full of MaxTile is under it, and no play can take a
// board past it, as the sums just below need more tiles than there are cells. So any position can be read back.
const totalLimit int64 = 1 << 43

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

// ParseBoard reads what String writes, and a board as people paste it: from code, a terminal, a spreadsheet
// or a link, or as one exponent a cell. It refuses a text that could be two boards.
func ParseBoard(text string) (Board, error) {
	rows, err := pasted.Board(text)
	if err != nil {
		return Board{}, err
	}
	if len(rows) < MinSize || len(rows) > MaxSize {
		return Board{}, refusal.New("refusal.size").With("Value", fmt.Sprintf("%d×%[1]d", len(rows)))
	}
	b := Board{size: int8(len(rows))}
	var total int64
	for r, row := range rows {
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

// parseTile takes 2.0 and 1.024e+03 too, as NumPy prints them.
func parseTile(text string) (exponent uint8, ok bool) {
	value, err := strconv.ParseFloat(cmp.Or(text, "0"), 64)
	if err != nil || value == 0 {
		return 0, err == nil
	}
	fraction, power := math.Frexp(value)
	return uint8(power - 1), fraction == 0.5 && value >= 2 && value < float64(totalLimit)
}
