package main

import (
	"cmp"
	"math/bits"
	"math/rand/v2"
	"slices"

	"tilewise/logic/internal/chance"
	"tilewise/logic/internal/wideboard"
)

// formation ranks a cell. The largest tile goes where it is lowest.
type formation func(row, col, size int) int

func snake(row, col, size int) int {
	if row%2 == 1 {
		col = size - 1 - col
	}
	return row*size + col
}

// formations are those that people keep. The first three are the snake, and then come rows, a triangle,
// a block, and a snake that is one short of the board's width.
var formations = []formation{
	snake, snake, snake,
	func(row, col, size int) int { return row*size + col },
	func(row, col, size int) int { return (row+col)*size + row },
	func(row, col, size int) int { return max(row, col)*size + row },
	func(row, col, size int) int { return snake(row, col, size-1) + col/(size-1)*size*size },
}

// blocks have six tiles in two rows of three. The solver fills those row by row, and experts a square first.
var blocks = []formation{
	ranked([4][4]int{{0, 1, 2, 8}, {3, 4, 5, 9}, {6, 7, 10, 13}, {11, 12, 14, 15}}),
	ranked([4][4]int{{0, 1, 4, 8}, {2, 3, 5, 9}, {6, 7, 10, 13}, {11, 12, 14, 15}}),
}

func ranked(ranks [4][4]int) formation { return func(row, col, _ int) int { return ranks[row][col] } }

// someFormation is as often a block as not in a late game, which only strong players reach.
func someFormation(isLate bool, random *rand.Rand) formation {
	if isLate && random.IntN(2) == 0 {
		return blocks[random.IntN(len(blocks))]
	}
	return formations[random.IntN(len(formations))]
}

// layOut returns a board from anywhere on the way to a tile, tidy or not. No stage of a game is then rare.
func layOut(size int, tile uint8, random *rand.Rand) (b wideboard.Board) {
	const lastStretch = 2048
	least := int64(1) << (tile - 1)
	if tile == chance.FirstTile {
		least = 0
	}
	sum := max(4, least+random.Int64N(1<<tile-least))
	if random.IntN(8) == 0 {
		sum = max(4, least+random.Int64N(64)) // Every game passes through the start, with its few tiles.
	}
	// The last stretch is a small part of a late goal, but it is where the chance moves most.
	isLate := size == 4 && tile >= chance.FirstLateTile
	if isLate && random.IntN(4) == 0 {
		sum = 1<<tile - 1 - random.Int64N(lastStretch)
	}
	var tiles []uint8
	for rest := uint64(sum) &^ 1; rest != 0; rest &= rest - 1 {
		tiles = append(tiles, uint8(bits.TrailingZeros64(rest)))
	}
	for random.IntN(size) > 2 || random.IntN(4) == 0 {
		tiles = split(tiles, random)
	}
	slices.SortFunc(tiles, func(a, b uint8) int { return cmp.Compare(b, a) })

	cells := inOrder(someFormation(isLate, random), size)
	tiles = tiles[:min(len(tiles), len(cells)-1)]
	disturb(cells, len(tiles), random)
	for i, tile := range tiles {
		b.Set(cells[i]/size, cells[i]%size, tile)
	}
	return b
}

// split takes a tile apart into its halves, as if their merge had been missed.
func split(tiles []uint8, random *rand.Rand) []uint8 {
	i := random.IntN(len(tiles))
	if tiles[i] == 1 {
		return tiles
	}
	tiles[i]--
	return append(tiles, tiles[i])
}

func inOrder(f formation, size int) []int {
	cells := make([]int, size*size)
	for cell := range cells {
		cells[cell] = cell
	}
	rank := func(cell int) int { return f(cell/size, cell%size, size) }
	slices.SortFunc(cells, func(a, b int) int { return cmp.Compare(rank(a), rank(b)) })
	return cells
}

// disturb now and then swaps a tile with its follower or with any cell, or shuffles them all. Or it puts a
// small tile in the corner, which is how most people's boards go wrong.
func disturb(cells []int, tiles int, random *rand.Rand) {
	swap := func(i, j int) { cells[i], cells[j] = cells[j], cells[i] }
	switch random.IntN(10) {
	case 0:
		random.Shuffle(len(cells), swap)
	case 1, 2:
		swap(random.IntN(tiles), random.IntN(len(cells)))
	case 3:
		rank := random.IntN(tiles)
		swap(rank, rank+1)
	case 4, 5:
		for rank := range 1 + random.IntN(tiles) {
			swap(rank, rank+1)
		}
	}
}
