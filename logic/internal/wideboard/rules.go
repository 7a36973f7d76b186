package wideboard

import (
	"tilewise/logic/grid"
	"tilewise/logic/internal/search"
)

// Rules are the moves of a search.Model, for one goroutine. A model embeds them and adds its values.
type Rules struct {
	Size int
	// Scored is true where the value of a move is its points, as in random playouts.
	Scored bool
	// lines is a cache. A table of all lines would take gigabytes, and a game meets few of them at a time.
	lines [1 << 13]pushed
}

// pushed is a row or a column after a push each way. Both ways score the same.
type pushed struct {
	cells, low, high uint64
	gained           int64
}

// line returns an entry of the cache, which the next call may overwrite.
func (r *Rules) line(cells uint64) *pushed {
	known := &r.lines[search.Mix(cells)%uint64(len(r.lines))]
	if known.cells != cells {
		low, gained := pushLow(cells)
		high, _ := pushLow(reverse(cells, r.Size))
		*known = pushed{cells, low, reverse(high, r.Size), gained}
	}
	return known
}

func pushLow(cells uint64) (result uint64, gained int64) {
	var shift, unmerged uint64
	for ; cells != 0; cells >>= 8 {
		switch tile := cells & 0xff; tile {
		case 0:
		case unmerged:
			result += 1 << (shift - 8)
			gained += 2 << tile
			unmerged = 0
		default:
			result |= tile << shift
			shift, unmerged = shift+8, tile
		}
	}
	return result, gained
}

// Push implements search.Model.
func (r *Rules) Push(b Board, into *search.Options[Board]) {
	var up, down Board
	var across, along int64
	var columns Board
	b.Transpose(&columns)
	for i := range r.Size {
		row := r.line(b[i])
		into.After[grid.Left][i], into.After[grid.Right][i] = row.low, row.high
		across += row.gained
		column := r.line(columns[i])
		up[i], down[i] = column.low, column.high
		along += column.gained
	}
	up.Transpose(&into.After[grid.Up])
	down.Transpose(&into.After[grid.Down])
	if r.Scored {
		into.Gained = [4]int64{grid.Up: along, grid.Down: along, grid.Left: across, grid.Right: across}
	}
}

// After returns the board after each direction. A blocked one leaves it as it was.
func (r *Rules) After(b Board) [4]Board {
	var options search.Options[Board]
	r.Push(b, &options)
	return options.After
}

// Spawns implements search.Model.
func (r *Rules) Spawns(b Board, into []Board) []Board {
	for row, cells := range b[:r.Size] {
		for shift := 0; shift < 8*r.Size; shift += 8 {
			if cells>>shift&0xff == 0 {
				into = append(into, b, b)
				into[len(into)-2][row] |= 1 << shift
				into[len(into)-1][row] |= 2 << shift
			}
		}
	}
	return into
}

// Hash implements search.Model.
func (*Rules) Hash(b Board) uint64 {
	return search.Mix(search.Mix(b[0]^b[1]<<4^b[2]<<16) ^ b[3] ^ b[4]<<4 ^ b[5]<<16)
}
