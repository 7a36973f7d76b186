package twenty48

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"tilewise/internal/base/pasted"
	"tilewise/internal/base/refusal"
	"tilewise/logic/grid"
)

// totalLimit bounds the sum of a board's tiles. A board full of MaxTile is under it, and no play can take a
// board past it, as the sums just below need more tiles than there are cells. So any position can be read back.
const totalLimit int64 = 1 << 43

var errNotation = refusal.New("refusal.notation")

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

// ReadBoard reads exactly what String writes, as a saved record has it.
func ReadBoard(text string) (Board, error) {
	const longest = MaxSize * MaxSize * len("4398046511104,")
	if len(text) > longest {
		return Board{}, errNotation.Quoting(text)
	}
	var rows [][]string
	for row := range strings.SplitSeq(text, "/") {
		rows = append(rows, strings.Split(row, ","))
	}
	isUneven := func(row []string) bool { return len(row) != len(rows) }
	if len(rows) == 1 || slices.ContainsFunc(rows, isUneven) {
		return Board{}, errNotation.Quoting(text)
	}
	board, err := boardOfCells(rows)
	if err == nil && board.String() != text {
		return Board{}, errNotation.Quoting(text)
	}
	return board, err
}

// ParseBoard reads what String writes, and a board as people paste it: from code, a terminal, a spreadsheet
// or a link, or as one exponent a cell. It refuses a text that could be two boards.
func ParseBoard(text string) (Board, error) {
	rows, err := pasted.Board(text)
	if err != nil {
		return Board{}, err
	}
	return boardOfCells(rows)
}

// boardOfCells takes a square of numbers.
func boardOfCells(rows [][]string) (Board, error) {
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
