package solver

import (
	"math"
	"math/bits"

	"tilewise/logic/grid"
	"tilewise/logic/twenty48"
)

// largeBoard holds a row in each word, and an exponent in each byte.
type largeBoard [twenty48.MaxSize]uint64

func toLarge(b *grid.Board) (large largeBoard) {
	for cell, piece := range b.All {
		large[cell.Row] |= uint64(piece) << (8 * cell.Col)
	}
	return large
}

// line is what is known of one row or column.
type line struct {
	cells, left, right uint64
	gained, worth      int64
	// low and high sum each tile's pull times its distance from that end.
	low, high int64
	// uphill is the cost of each step up to a larger tile, going from the low end and from the high end.
	uphill [2]int64
}

// largeModel is any size of board, valued by how orderly its rows and columns are. The values are not points.
type largeModel struct {
	taste
	size int
	// scored is true where the value of a move is its points, as in random playouts.
	scored bool
	// lines is a cache. A table of all lines would take gigabytes, and a game meets few of them at a time.
	lines [1 << 14]line
}

func newLargeModel(size int) *largeModel {
	m := &largeModel{taste: tasteFor(size), size: size}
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
	known := &m.lines[mix(cells)%uint64(len(m.lines))]
	if known.cells != cells {
		*known = m.study(cells)
	}
	return known
}

func (m *largeModel) study(cells uint64) line {
	l := line{cells: cells}
	var rising, falling int64
	var previous uint8
	for i := range m.size {
		tile := uint8(cells >> (8 * i))
		l.low, l.high = l.low+m.pull[tile]*int64(i), l.high+m.pull[tile]*int64(m.size-1-i)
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
	l.left, l.gained = pushLow(cells)
	l.right, _ = pushLow(m.reverse(cells))
	l.right = m.reverse(l.right)
	return l
}

func (m *largeModel) reverse(cells uint64) uint64 {
	return bits.ReverseBytes64(cells) >> (64 - 8*m.size)
}

func pushLow(cells uint64) (pushed uint64, gained int64) {
	var shift, unmerged uint64
	for ; cells != 0; cells >>= 8 {
		switch tile := cells & 0xff; tile {
		case 0:
		case unmerged:
			pushed += 1 << (shift - 8)
			gained += 2 << tile
			unmerged = 0
		default:
			pushed |= tile << shift
			shift, unmerged = shift+8, tile
		}
	}
	return pushed, gained
}

// transpose swaps blocks of one byte, then two, then four, as in a square of eight whose last two rows are empty.
func transpose(b *largeBoard) largeBoard {
	swap := func(a, b, mask uint64, shift int) (uint64, uint64) {
		moved := (a>>shift ^ b) & mask
		return a ^ moved<<shift, b ^ moved
	}
	const ones, twos, fours = 0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff
	r0, r1 := swap(b[0], b[1], ones, 8)
	r2, r3 := swap(b[2], b[3], ones, 8)
	r4, r5 := swap(b[4], b[5], ones, 8)
	r0, r2 = swap(r0, r2, twos, 16)
	r1, r3 = swap(r1, r3, twos, 16)
	r4, r6 := swap(r4, 0, twos, 16)
	r5, r7 := swap(r5, 0, twos, 16)
	r0, r4 = swap(r0, r4, fours, 32)
	r1, r5 = swap(r1, r5, fours, 32)
	r2, _ = swap(r2, r6, fours, 32)
	r3, _ = swap(r3, r7, fours, 32)
	return largeBoard{r0, r1, r2, r3, r4, r5}
}

func (m *largeModel) push(b largeBoard, into *options[largeBoard]) {
	var up, down largeBoard
	var across, along int64
	columns := transpose(&b)
	for i := range m.size {
		row := m.line(b[i])
		into.after[grid.Left][i], into.after[grid.Right][i], across = row.left, row.right, across+row.gained
		column := m.line(columns[i])
		up[i], down[i], along = column.left, column.right, along+column.gained
	}
	if into.after[grid.Up], into.after[grid.Down] = transpose(&up), transpose(&down); m.scored {
		into.gained = [4]int64{grid.Up: along, grid.Down: along, grid.Left: across, grid.Right: across}
	}
}

func (m *largeModel) spawns(b largeBoard, into []largeBoard) []largeBoard {
	for row, cells := range b[:m.size] {
		for shift := 0; shift < 8*m.size; shift += 8 {
			if cells>>shift&0xff == 0 {
				into = append(into, b, b)
				into[len(into)-2][row] |= 1 << shift
				into[len(into)-1][row] |= 2 << shift
			}
		}
	}
	return into
}

func (m *largeModel) value(b largeBoard) (worth int64) {
	columns := transpose(&b)
	var left, right, top, bottom int64
	for i := range m.size {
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

// lost is far below any live board, so that the search first avoids all risk that it can see.
func (*largeModel) lost() int64 { return -1 << 36 }

func (*largeModel) hash(b largeBoard) uint64 {
	return mix(mix(b[0]^b[1]<<4^b[2]<<16) ^ b[3] ^ b[4]<<4 ^ b[5]<<16)
}
