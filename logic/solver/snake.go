package solver

import (
	"math/bits"
	"slices"

	"tilewise/logic/grid"
	"tilewise/logic/internal/wideboard"
)

const (
	snakeSize  = 5
	snakeCells = snakeSize * snakeSize
	// smallestLink is a 128. Smaller tiles come and go too fast to be given a place in the chain.
	smallestLink = 7
	// heaviestLink is the weight of a 32768 and of all above it. A 128 weighs 1.
	heaviestLink = 9
	// strayCost is for each large tile from the first that is out of its place in the snake.
	strayCost = 700
	// gapCost is for each cell between a large tile and the one that it is to join.
	gapCost = 700
)

// windings counts the ways for a snake to wind: along rows or columns, with the first going either way.
// Each serves two snakes, whose heads are at opposite edges.
const windings = 4

// snakes lists the cells of the eight snakes, from the head. Snake i has winding i/2.
var snakes = func() (paths [grid.Symmetries][snakeCells]int) {
	for place := range snakeCells {
		cell := place
		if isOnWayBack := place/snakeSize%2 == 1; isOnWayBack {
			cell = grid.FlipColumns.Index(place, snakeSize)
		}
		for s := range grid.Symmetries {
			paths[s][place] = s.Index(cell, snakeSize)
		}
	}
	return paths
}()

// snakeModel is 5×5, valued by its lines and by how well its large tiles lie in a snake. Orderly lines
// alone let equal tiles settle on both sides of a larger one, where they never merge.
type snakeModel struct {
	*largeModel
	// chains is a cache, as few moves shift a large tile.
	chains [1 << 12]struct {
		links wideboard.Board
		costs [windings]int64
	}
}

func (m *snakeModel) Value(b wideboard.Board) (worth int64) {
	costs := m.chainCosts(&b)
	var columns wideboard.Board
	b.Transpose(&columns)
	for i := range snakeSize {
		turn := i % 2
		row := m.line(b[i])
		worth += row.worth
		costs[0] += row.uphill[turn]
		costs[1] += row.uphill[1-turn]
		column := m.line(columns[i])
		worth += column.worth
		costs[2] += column.uphill[turn]
		costs[3] += column.uphill[1-turn]
	}
	return max(m.Lost()+1, worth-slices.Min(costs[:]))
}

// Lost is well below the boards of real games, but not so far that a remote risk is worth wrecking the snake.
func (*snakeModel) Lost() int64 { return -1 << 21 }

func (m *snakeModel) chainCosts(b *wideboard.Board) [windings]int64 {
	links := linksOf(b)
	known := &m.chains[m.Hash(links)%uint64(len(m.chains))]
	if known.links != links {
		known.links, known.costs = links, studyChain(&links)
	}
	return known.costs
}

// linksOf returns a board without its small tiles.
func linksOf(b *wideboard.Board) (links wideboard.Board) {
	const eachCell = 0x0101010101
	for row, cells := range b[:snakeSize] {
		// The sum carries into a cell's top bit where the tile is large enough.
		large := (cells + (128-smallestLink)*eachCell) >> 7 & eachCell
		links[row] = cells & (large * 0xff)
	}
	return links
}

// studyChain returns what the places of the large tiles cost, in the better snake of each winding.
func studyChain(links *wideboard.Board) (costs [windings]int64) {
	var (
		strays      [len(snakes)]int64
		gaps        int64
		larger      cellSet
		placesTaken int
	)
	for tile, cells := range slices.Backward(cellsByTile(links)) {
		if cells == 0 || tile < smallestLink {
			continue
		}
		weight := int64(min(heaviestLink, tile-smallestLink+1))
		gaps += weight * (gapBetween(cells, larger) + gapBetween(cells, cells))
		for range cells.all {
			for i := range snakes {
				if strays[i] > 0 || !cells.has(snakes[i][placesTaken]) {
					strays[i] += weight
				}
			}
			placesTaken++
		}
		larger = cells
	}
	for i := range costs {
		costs[i] = gapCost*gaps + strayCost*min(strays[2*i], strays[2*i+1])
	}
	return costs
}

// cellSet has a bit for each cell of 5×5.
type cellSet uint32

func (s cellSet) has(cell int) bool { return s>>cell&1 != 0 }

func (s cellSet) all(yield func(int) bool) {
	for rest := s; rest != 0; rest &= rest - 1 {
		if !yield(bits.TrailingZeros32(uint32(rest))) {
			return
		}
	}
}

func cellsByTile(b *wideboard.Board) []cellSet {
	cells := make([]cellSet, 64)
	for cell := range snakeCells {
		cells[b.At(cell/snakeSize, cell%snakeSize)] |= 1 << cell
	}
	return cells
}

// gapBetween counts the cells between the nearest two different cells of two sets. It is 0 if there are none.
func gapBetween(these, those cellSet) int64 {
	nearest := snakeCells
	for a := range these.all {
		for b := range (those &^ (1 << a)).all {
			down, across := a/snakeSize-b/snakeSize, a%snakeSize-b%snakeSize
			nearest = min(nearest, max(down, -down)+max(across, -across))
		}
	}
	if nearest == snakeCells {
		return 0
	}
	return int64(nearest - 1)
}
