package habit

import (
	"sync"

	"tilewise/logic/internal/bitboard"
	"tilewise/logic/internal/search"
	"tilewise/logic/internal/wideboard"
)

// Pairs are the merges that a board has lined up.
type Pairs struct {
	// Count is the most that one push makes, and Top the exponent of the largest tiles that any push merges.
	Count, Top uint8
	// Free counts the empty cells.
	Free uint8
}

// Room is how many cells can be free after the next push.
func (p Pairs) Room() int { return int(p.Free + p.Count) }

// pairsIn takes a line of a wideboard.
func pairsIn(cells uint64, size int) Pairs {
	pairs := Pairs{Free: uint8(size)}
	var unmerged uint8
	for ; cells != 0; cells >>= 8 {
		tile := uint8(cells)
		if tile == 0 {
			continue
		}
		pairs.Free--
		if tile == unmerged {
			pairs.Count++
			pairs.Top = max(pairs.Top, tile)
			tile = 0
		}
		unmerged = tile
	}
	return pairs
}

func (p Pairs) plus(line Pairs) Pairs {
	return Pairs{p.Count + line.Count, max(p.Top, line.Top), p.Free + line.Free}
}

func (p Pairs) or(other Pairs) Pairs {
	return Pairs{max(p.Count, other.Count), max(p.Top, other.Top), p.Free}
}

// rules let the habits be written once, for the quick boards of 4×4 and for those of any size.
type rules[B comparable] interface {
	search.Rules[B]
	// pairs returns those of the rows and those of the columns.
	pairs(b B) (across, down Pairs)
	unpack(b B, into *wideboard.Board)
}

type wideRules struct{ wideboard.Rules }

func (r *wideRules) pairs(b wideboard.Board) (across, down Pairs) {
	var columns wideboard.Board
	b.Transpose(&columns)
	for i := range r.Size {
		across = across.plus(pairsIn(b[i], r.Size))
		down = down.plus(pairsIn(columns[i], r.Size))
	}
	return across, down
}

func (*wideRules) unpack(b wideboard.Board, into *wideboard.Board) { *into = b }

type smallRules struct {
	*bitboard.Rows
	lines [1 << 16]Pairs
}

var sharedSmallRules = sync.OnceValue(func() *smallRules {
	r := &smallRules{Rows: bitboard.Table()}
	var wide wideboard.Board
	for line := range r.lines {
		wide.Unpack(bitboard.Board(line))
		r.lines[line] = pairsIn(wide[0], 4)
	}
	return r
})

func (r *smallRules) pairs(b bitboard.Board) (across, down Pairs) {
	return r.pairsInRows(b), r.pairsInRows(b.Transpose())
}

func (r *smallRules) pairsInRows(b bitboard.Board) Pairs {
	upper := r.lines[uint16(b)].plus(r.lines[uint16(b>>16)])
	return upper.plus(r.lines[uint16(b>>32)]).plus(r.lines[uint16(b>>48)])
}

func (*smallRules) unpack(b bitboard.Board, into *wideboard.Board) { into.Unpack(b) }
