package pasted

import (
	"image"
	"slices"

	"tilewise/internal/base/refusal"
)

const leastSide, mostSide = 4, 6

var errLooseBoard = refusal.New("refusal.board_margins")

// filledPart returns the smallest part of a sheet that has all cells which are not blank.
func filledPart(rows [][]string) (part image.Rectangle) {
	for y, row := range rows {
		for x, cell := range row {
			if cell != "" {
				part = part.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return part
}

func cut(rows [][]string, part image.Rectangle) (inner [][]string) {
	for _, row := range rows[part.Min.Y:part.Max.Y] {
		inner = append(inner, row[part.Min.X:part.Max.X])
	}
	return inner
}

// writtenOut returns the board in a sheet that writes 0 in its empty cells, and so has blanks only around it.
// It is nil for any other sheet.
func writtenOut(rows [][]string) [][]string {
	filled := filledPart(rows)
	board := cut(rows, filled)
	cells := slices.Concat(board...)
	isSquare := filled.Dx() == filled.Dy() && filled.Dx() >= leastSide
	if !isSquare || slices.Contains(cells, "") || !slices.ContainsFunc(cells, isEmptyMark) {
		return nil
	}
	return board
}

// boardsIn returns each square of a sheet that leaves only blank cells outside it.
func boardsIn(rows [][]string) (boards [][][]string) {
	if board := writtenOut(rows); board != nil {
		return [][][]string{board}
	}
	filled := filledPart(rows)
	for side := leastSide; side <= mostSide; side++ {
		for top := range len(rows) - side + 1 {
			for left := range len(rows[0]) - side + 1 {
				if part := image.Rect(left, top, left+side, top+side); filled.In(part) {
					boards = append(boards, cut(rows, part))
				}
			}
		}
	}
	return boards
}

// withoutMargins returns the one board in a sheet whose rows are all as long.
func withoutMargins(rows [][]string) ([][]string, error) {
	width := len(rows[0])
	if width == len(rows) {
		return rows, nil
	}
	switch boards := boardsIn(rows); {
	case len(boards) == 1:
		return boards[0], nil
	case len(boards) > 1:
		return nil, errLooseBoard
	case width >= leastSide && len(rows)%width == 0, width == 1 && exponents.MatchString(rows[0][0]):
		return nil, errTwoBoards
	}
	return nil, refusal.New("refusal.size").With("Value", sizeOf(rows))
}
