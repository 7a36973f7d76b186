// Package twenty48 holds the rules and notation of 2048.
package twenty48

import "tilewise/logic/grid"

// The sizes that a board can have.
const (
	MinSize = 4
	MaxSize = 6
)

// Board is a square of tiles. Each is kept as its exponent, which is also its grid.Piece.
type Board struct {
	size  int8
	tiles [MaxSize * MaxSize]uint8
}

// Value returns the number on a tile.
func Value(tile grid.Piece) int64 {
	if tile == grid.Empty {
		return 0
	}
	return 1 << tile
}

// TopTile returns the largest number on a board.
func TopTile(b grid.Board) int64 {
	var top grid.Piece
	for _, tile := range b.All {
		top = max(top, tile)
	}
	return Value(top)
}

// TopCorners returns the corners that hold the largest tile. There may be several, as it may have twins.
func TopCorners(b grid.Board) (corners []grid.Cell) {
	top, last := TopTile(b), b.Rows-1
	for _, corner := range []grid.Cell{{}, {Col: last}, {Row: last}, {Row: last, Col: last}} {
		if Value(b.At(corner)) == top {
			corners = append(corners, corner)
		}
	}
	return corners
}

// HasTopInCorner reports whether any corner holds the largest tile.
func HasTopInCorner(b grid.Board) bool { return len(TopCorners(b)) > 0 }

// Size returns the length of a side.
func (b Board) Size() int { return int(b.size) }

// Grid returns the board in the form that all games share.
func (b Board) Grid() grid.Board {
	cells := grid.Board{Rows: b.size, Cols: b.size}
	for row := range b.size {
		for col := range b.size {
			cells.Set(grid.Cell{Row: row, Col: col}, grid.Piece(b.tiles[row*b.size+col]))
		}
	}
	return cells
}

// BoardOf is the reverse of Grid. The cells must be a square of a size that 2048 has.
func BoardOf(cells grid.Board) Board {
	b := Board{size: cells.Rows}
	for cell, tile := range cells.All {
		b.tiles[cell.Row*b.size+cell.Col] = uint8(tile)
	}
	return b
}

// Slide pushes all tiles in a direction and returns the points gained. It adds
// no new tile, so the move is blocked if the result equals b.
func (b Board) Slide(dir grid.Direction) (Board, int64) {
	return b.slide(dir, nil)
}

// Steps tells what Slide does: the slides, and then the merges.
func (b Board) Steps(dir grid.Direction) []grid.Phase {
	var told story
	b.slide(dir, &told)
	return []grid.Phase{told.slides, told.arrivals}
}

// story collects the steps of a move.
type story struct {
	slides, arrivals grid.Phase
}

func (b Board) slide(dir grid.Direction, told *story) (next Board, gained int64) {
	next.size = b.size
	for lane := range b.size {
		wall, stride := b.lane(dir, lane)
		free := wall
		var unmerged uint8 // the tile last placed, while it may still take a partner
		for i, from := int8(0), wall; i < b.size; i, from = i+1, from+stride {
			tile := b.tiles[from]
			if tile == 0 {
				continue
			}
			to := free
			if tile == unmerged {
				to -= stride
				next.tiles[to], unmerged = tile+1, 0
				gained += Value(grid.Piece(tile + 1))
			} else {
				next.tiles[to], unmerged = tile, tile
				free += stride
			}
			if told != nil && to != from {
				told.slides = append(told.slides, grid.Step{Kind: grid.Slide, Piece: grid.Piece(tile), From: b.cell(from), At: b.cell(to)})
				if unmerged == 0 {
					told.arrivals = append(told.arrivals, grid.Step{Kind: grid.Merge, Piece: grid.Piece(tile + 1), At: b.cell(to)})
				}
			}
		}
	}
	return next, gained
}

// lane returns the index of the cell that a row or column is pushed against,
// and the stride that leads away from it.
func (b Board) lane(dir grid.Direction, n int8) (wall, stride int8) {
	switch dir {
	case grid.Up:
		return n, b.size
	case grid.Down:
		return (b.size-1)*b.size + n, -b.size
	case grid.Left:
		return n * b.size, 1
	default:
		return n*b.size + b.size - 1, -1
	}
}

// Over reports whether no direction changes the board.
func (b Board) Over() bool {
	for dir := grid.Up; dir <= grid.Right; dir++ {
		if next, _ := b.Slide(dir); next != b {
			return false
		}
	}
	return true
}

func (b Board) cell(index int8) grid.Cell {
	return grid.Cell{Row: index / b.size, Col: index % b.size}
}

func (b *Board) cells() []uint8 { return b.tiles[:b.size*b.size] }

// SumFrom adds up the tiles from one on. Only a merge into that tile can raise it.
func SumFrom(board grid.Board, least int64) (sum int64) {
	for _, piece := range board.All {
		if tile := Value(piece); tile >= least {
			sum += tile
		}
	}
	return sum
}
