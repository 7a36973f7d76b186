package main

import (
	"math/rand/v2"

	"tilewise/logic/internal/bitboard"
)

// mergeMoves is enough to see a chain of merges through, and what it leaves.
const mergeMoves = 48

// aboutToMerge returns a board on which a pair of tiles can start a long chain of merges. An exact endgame
// ends there, in whatever formation it was played, and the search has to find the rest of the way.
func aboutToMerge(random *rand.Rand) bitboard.Board {
	const smallestPair, pairSizes, shortestChain, largest = 5, 3, 4, 14
	pair := smallestPair + random.IntN(pairSizes)
	chainTop := pair + shortestChain + random.IntN(largest-pair-shortestChain+1)
	var b bitboard.Board
	for exponent := pair; exponent <= largest; exponent++ {
		if exponent <= chainTop || exponent > chainTop+1 && random.IntN(2) == 0 {
			b = b<<4 | bitboard.Board(exponent)
		}
	}
	f := someFormation(random)
	b = withTwin(inFormation(b, &f), uint8(pair), random)

	const smallTiles, largestSmall = 6, 3
	return litter(b, smallTiles, largestSmall, random)
}

// someFormation grows one from the corner, with each cell beside one before it. Sometimes two tiles of
// about the same size have changed places.
func someFormation(random *rand.Rand) (f formation) {
	if random.IntN(3) == 0 {
		f = formations[random.IntN(len(formations))]
	} else {
		var widths [side]int
		for rank := 0; rank < cells; {
			// The upper rows are favoured, as people fill an edge first.
			row := min(random.IntN(side), random.IntN(side))
			if widths[row] < side && (row == 0 || widths[row] < widths[row-1]) {
				f[rank] = side*row + widths[row]
				widths[row]++
				rank++
			}
		}
	}
	for random.IntN(3) == 0 {
		rank := random.IntN(cells / 2)
		other := rank + 1 + random.IntN(2)
		f[rank], f[other] = f[other], f[rank]
	}
	return f
}

// withTwin puts a second tile on an empty cell beside the first, or on any empty cell if it is shut in.
func withTwin(b bitboard.Board, exponent uint8, random *rand.Rand) bitboard.Board {
	var beside, empty []int
	for cell := range cells {
		if b.At(cell) != 0 {
			continue
		}
		empty = append(empty, cell)
		for _, other := range [...]int{cell - side, cell + side, cell - 1, cell + 1} {
			inLine := other/side == cell/side || other%side == cell%side
			if other >= 0 && other < cells && inLine && b.At(other) == exponent {
				beside = append(beside, cell)
			}
		}
	}
	if len(beside) == 0 {
		beside = empty
	}
	return b.With(beside[random.IntN(len(beside))], exponent)
}
