package main

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"tilewise/logic/internal/bitboard"
	"tilewise/logic/internal/ntuple"
)

const (
	side  = 4
	cells = side * side
)

// formation lists the cells for a board's tiles, from the largest down.
type formation [cells]int

// blocks are the network's own style: six tiles in two rows of three, each smaller than those above it and to
// its left. The first is the one that experts keep.
var blocks = []formation{
	{0, 1, 4, 5, 2, 6, 8, 9, 3, 7, 10, 12, 13, 11, 14, 15},
	{0, 1, 2, 4, 5, 6, 8, 9, 3, 7, 10, 12, 13, 11, 14, 15},
	{0, 1, 4, 2, 5, 6, 8, 9, 3, 7, 10, 12, 13, 11, 14, 15},
	{0, 4, 1, 5, 2, 6, 8, 9, 3, 7, 10, 12, 13, 11, 14, 15},
	{0, 4, 1, 2, 5, 6, 8, 9, 3, 7, 10, 12, 13, 11, 14, 15},
}

var snake = formation{0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12}

// formations are those that people keep: a snake, two blocks, rows, a triangle, and three that are near a block.
var formations = []formation{
	snake, blocks[0], blocks[1],
	{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15},
	{0, 1, 4, 2, 5, 8, 3, 6, 9, 12, 7, 10, 13, 11, 14, 15},
	{0, 1, 4, 5, 6, 2, 8, 9, 3, 7, 10, 12, 13, 11, 14, 15},
	{0, 1, 2, 6, 5, 4, 8, 9, 10, 3, 7, 11, 12, 13, 14, 15},
	{0, 1, 2, 3, 4, 5, 8, 9, 6, 7, 12, 10, 13, 11, 14, 15},
}

// someStyle favours the two that strong players keep.
func someStyle(random *rand.Rand) *formation {
	switch random.IntN(3) {
	case 0:
		return &snake
	case 1:
		return &blocks[0]
	}
	return &blocks[random.IntN(len(blocks))]
}

// arranged returns the tiles with which a stretch begins.
func arranged(stretch int, f *formation) bitboard.Board {
	var b bitboard.Board
	for sum := uint(stretch*ntuple.StretchSum + ntuple.MergeSum); sum != 0; sum &= sum - 1 {
		b = b<<4 | bitboard.Board(bits.TrailingZeros(sum))
	}
	return inFormation(b, f)
}

func inFormation(b bitboard.Board, f *formation) (ordered bitboard.Board) {
	var tiles [cells]uint8
	for cell := range tiles {
		tiles[cell] = b.At(cell)
	}
	slices.Sort(tiles[:])
	for rank, cell := range f {
		ordered = ordered.With(cell, tiles[cells-1-rank])
	}
	return ordered
}

// wreck does to a board one or more of the things that people's play does, and the solver's own does not.
func wreck(b bitboard.Board, random *rand.Rand, dice *rand.PCG) bitboard.Board {
	const fewMoves, manyMoves, mostTiles, largestLitter = 4, 40, 8, 6
	for {
		switch random.IntN(8) {
		case 0:
			b = playAtRandom(b, 1+random.IntN(fewMoves), random, dice)
		case 1:
			b = playAtRandom(b, 1+random.IntN(manyMoves), random, dice)
		case 2:
			b = swap(b, random.IntN(cells), random.IntN(cells))
		case 3:
			for cell := range cells {
				b = swap(b, cell, random.IntN(cell+1))
			}
		case 4, 5:
			b = inFormation(b, &formations[random.IntN(len(formations))])
		case 6:
			b = split(b, random)
		default:
			b = litter(b, 1+random.IntN(mostTiles), largestLitter, random)
		}
		if random.IntN(2) == 0 {
			return b
		}
	}
}

// playAtRandom stops short of the end of the game.
func playAtRandom(b bitboard.Board, tries int, random *rand.Rand, dice *rand.PCG) bitboard.Board {
	for range tries {
		var moves [4]bitboard.Board
		bitboard.Table().Push(b, &moves)
		after := moves[random.IntN(len(moves))]
		if after != b && after.Empties().Count() > 1 {
			b = after.Spawn(dice)
		}
	}
	return b
}

func swap(b bitboard.Board, one, other int) bitboard.Board {
	return b.With(one, b.At(other)).With(other, b.At(one))
}

// split takes a tile apart into its halves, as if their merge had been missed.
func split(b bitboard.Board, random *rand.Rand) bitboard.Board {
	const tries = 16
	for range tries {
		whole, empty := random.IntN(cells), random.IntN(cells)
		if b.At(whole) > 1 && b.At(empty) == 0 {
			half := b.At(whole) - 1
			return b.With(whole, half).With(empty, half)
		}
	}
	return b
}

// litter drops small tiles on some of the empty cells.
func litter(b bitboard.Board, tries, largest int, random *rand.Rand) bitboard.Board {
	for range tries {
		if cell := random.IntN(cells); b.At(cell) == 0 {
			b = b.With(cell, uint8(1+random.IntN(largest)))
		}
	}
	return b
}
