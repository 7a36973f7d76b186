package solver

import (
	"math"

	"tilewise/logic/internal/search"
	"tilewise/logic/internal/wideboard"
	"tilewise/logic/twenty48"
)

// line is what is known of one row or column.
type line struct {
	cells uint64
	worth int64
	// low and high sum each tile's pull times its distance from that end.
	low, high int64
	// uphill is the cost of each step up to a larger tile, going from the low end and from the high end.
	uphill [2]int64
}

// largeModel is any size of board, valued by how orderly its rows and columns are. The values are not points.
type largeModel struct {
	taste
	wideboard.Rules
	// lines is a cache. A table of all lines would take gigabytes, and a game meets few of them at a time.
	lines [1 << 14]line
}

func newLargeModel(size int) *largeModel {
	m := &largeModel{taste: tasteFor(size), Rules: wideboard.Rules{Size: size}}
	m.lines[0] = m.study(0) // The zero entry stands for the empty line, which hashes here.
	return m
}

// taste is what a line is worth: a bonus for each empty cell and each merge on offer, less its disorder and the
// burden of its tiles. Those two, and the pull to a corner, count a tile by a power of its exponent.
type taste struct {
	empty, merge           int64
	disorder, burden, pull [256]int64
}

// tasteFor holds figures that were tuned by self-play. 6×6 is so roomy that only steep powers bring large tiles together.
func tasteFor(size int) taste {
	if size == twenty48.MaxSize {
		return taste{6, 15, powers(1, 4), powers(0.25, 3.5), powers(0.1, 4)}
	}
	return taste{empty: 50, merge: 150, disorder: powers(64, 2), burden: powers(33, 2)}
}

func powers(weight, power float64) (table [256]int64) {
	for exponent := range table {
		table[exponent] = int64(math.Round(weight * math.Pow(float64(exponent), power)))
	}
	return table
}

// line returns an entry of the cache, which the next call may overwrite.
func (m *largeModel) line(cells uint64) *line {
	known := &m.lines[search.Mix(cells)%uint64(len(m.lines))]
	if known.cells != cells {
		*known = m.study(cells)
	}
	return known
}

func (m *largeModel) study(cells uint64) line {
	l := line{cells: cells}
	var rising, falling int64
	var previous uint8
	for i := range m.Size {
		tile := uint8(cells >> (8 * i))
		l.low, l.high = l.low+m.pull[tile]*int64(i), l.high+m.pull[tile]*int64(m.Size-1-i)
		if i > 0 {
			step := m.disorder[tile] - m.disorder[uint8(cells>>(8*i-8))]
			rising, falling = rising+max(0, step), falling+max(0, -step)
		}
		switch l.worth -= m.burden[tile]; tile {
		case 0:
			l.worth += m.empty
			continue
		case previous:
			l.worth += m.merge
		}
		previous = tile
	}
	l.worth -= min(rising, falling)
	l.uphill = [2]int64{rising * 3 / 4, falling * 3 / 4}
	return l
}

func (m *largeModel) Value(b wideboard.Board) (worth int64) {
	var columns wideboard.Board
	b.Transpose(&columns)
	var left, right, top, bottom int64
	for i := range m.Size {
		row := m.line(b[i])
		worth, left, right = worth+row.worth, left+row.low, right+row.high
		column := m.line(columns[i])
		worth, top, bottom = worth+column.worth, top+column.low, bottom+column.high
	}
	// Tiles are pulled hard to one edge, and gently along it. That lines them up in one chain, where
	// an even pull to a corner would let two equal tiles settle on either side of a larger one.
	const edgePull = 5
	across, along := min(left, right), min(top, bottom)
	return worth - max(across, along) - edgePull*min(across, along)
}

// largeLost is far below any live board, so that the search first avoids all risk that it can see.
const largeLost = -1 << 36

func (*largeModel) Lost() int64 { return largeLost }
