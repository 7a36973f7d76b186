package wideboard

import (
	"tilewise/logic/grid"
	"tilewise/logic/internal/search"
)

// Rules implement search.Rules, for one goroutine. A model embeds them and adds its values.
type Rules struct {
	Size int
	// lines is a cache. A table of all lines would take gigabytes, and a game meets few of them at a time.
	lines [1 << 13]pushed
}

// pushed is a row or a column after a push each way.
type pushed struct{ cells, low, high uint64 }

// line returns an entry of the cache, which the next call may overwrite.
func (r *Rules) line(cells uint64) *pushed {
	known := &r.lines[search.Mix(cells)%uint64(len(r.lines))]
	if known.cells != cells {
		high := reverse(pushLow(reverse(cells, r.Size)), r.Size)
		*known = pushed{cells, pushLow(cells), high}
	}
	return known
}

func pushLow(cells uint64) (result uint64) {
	var shift, unmerged uint64
	for ; cells != 0; cells >>= 8 {
		switch tile := cells & 0xff; tile {
		case 0:
		case unmerged:
			result += 1 << (shift - 8)
			unmerged = 0
		default:
			result |= tile << shift
			shift, unmerged = shift+8, tile
		}
	}
	return result
}

// Push implements search.Rules.
func (r *Rules) Push(b Board, into *[4]Board) {
	var columns, up, down Board
	b.Transpose(&columns)
	for i := range r.Size {
		row := r.line(b[i])
		into[grid.Left][i], into[grid.Right][i] = row.low, row.high
		column := r.line(columns[i])
		up[i], down[i] = column.low, column.high
	}
	up.Transpose(&into[grid.Up])
	down.Transpose(&into[grid.Down])
}

// After returns the board after each direction. A blocked one leaves it as it was.
func (r *Rules) After(b Board) (options [4]Board) {
	r.Push(b, &options)
	return options
}

// Spawns implements search.Rules.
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

// Hash implements search.Rules.
func (*Rules) Hash(b Board) uint64 {
	return search.Mix(search.Mix(b[0]^b[1]<<4^b[2]<<16) ^ b[3] ^ b[4]<<4 ^ b[5]<<16)
}
