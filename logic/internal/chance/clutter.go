package chance

import (
	"math"
	"math/bits"

	"tilewise/logic/internal/wideboard"
	"tilewise/logic/twenty48"
)

// The inputs of the larger boards. Those die of clutter, wherever it lies, and their cells are too many
// to learn that from one by one.
const (
	// largeTileCodes end at 2048: no tile from there on can be matched within the horizon.
	largeTileCodes = 12
	cellCounts     = twenty48.MaxSize*twenty48.MaxSize + 1
	horizonCodes   = 10

	// Twins are equal tiles, seen by how many rows and columns they are apart.
	twinReach = 4
	twinCodes = largeTileCodes * twinReach * twinReach
	// A pit is a tile among larger ones, seen by how far the least of them is above it.
	pitDepths = 4
	pitCodes  = largeTileCodes * pitDepths

	clutterRows = horizonCodes + oddsCodes + largeTileCodes*cellCounts + twinCodes + pitCodes
)

func (in *Inputs) describeClutter(b *wideboard.Board, goal Goal, odds twenty48.Odds) {
	in.blend(math.Sqrt(float64(goal.Moves)/Horizon), horizonCodes)
	in.blend(odds.FourChance(), oddsCodes)
	in.describeCounts(b, goal.Size)
	in.describeTwins(b, goal.Size)
	in.describePits(b, goal.Size)
}

// describeCounts says of each tile how many cells hold nothing larger.
func (in *Inputs) describeCounts(b *wideboard.Board, size int) {
	var counts [largeTileCodes]int
	for row := range size {
		for col := range size {
			counts[largeCode(b.At(row, col))]++
		}
	}
	cells := 0
	for _, count := range counts {
		cells += count
		in.Choose(cells, cellCounts)
	}
}

func (in *Inputs) describeTwins(b *wideboard.Board, size int) {
	// Smaller tiles come and go too fast to matter.
	const leastTile = 3
	// seen has a bit for each cell that held a tile so far, in rows of eight.
	var seen [1 << 6]uint64
	for row := range size {
		for col := range size {
			tile := b.At(row, col)
			if tile < leastTile {
				continue
			}
			for twins := seen[tile]; twins != 0; twins &= twins - 1 {
				twin := bits.TrailingZeros64(twins)
				down, across := row-twin/8, max(col-twin%8, twin%8-col)
				if max(down, across) < twinReach {
					in.add((largeCode(tile)*twinReach+down)*twinReach + across)
				}
			}
			seen[tile] |= 1 << (8*row + col)
		}
	}
	in.next += twinCodes
}

func (in *Inputs) describePits(b *wideboard.Board, size int) {
	const wall = math.MaxInt
	at := func(row, col int) int {
		if min(row, col) < 0 || max(row, col) >= size {
			return wall
		}
		return int(b.At(row, col))
	}
	for row := range size {
		for col := range size {
			rim := min(at(row-1, col), at(row+1, col), at(row, col-1), at(row, col+1))
			if depth := rim - at(row, col); depth > 0 {
				in.add(largeCode(b.At(row, col))*pitDepths + min(depth, pitDepths) - 1)
			}
		}
	}
	in.next += pitCodes
}

func largeCode(tile uint8) int { return min(int(tile), largeTileCodes-1) }
