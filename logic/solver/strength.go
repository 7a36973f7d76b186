package solver

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"tilewise/logic/grid"
	"tilewise/logic/internal/bitboard"
	"tilewise/logic/internal/search"
	"tilewise/logic/twenty48"
)

// Strength is how much work goes into a move. It is an amount of search and not of time, so that a game repeats exactly.
type Strength string

// The strengths.
const (
	Fast       Strength = "fast"
	Normal     Strength = "normal"
	Deep       Strength = "deep"
	MonteCarlo Strength = "montecarlo"
)

// ParseStrength reads a strength in any letter case.
func ParseStrength(text string) (Strength, error) {
	strength := Strength(strings.ToLower(strings.TrimSpace(text)))
	if !slices.Contains([]Strength{Fast, Normal, Deep, MonteCarlo}, strength) {
		return "", fmt.Errorf("%.20q is not a strength: use fast, normal, deep or montecarlo", text)
	}
	return strength, nil
}

var (
	// An opening's moves lie closer together, as its risks are smaller.
	openingMargins = search.Margins{Inner: safe / 2000, Root: safe / 50}
	smallMargins   = search.Margins{Inner: safe / 200, Root: safe / 5}
	largeMargins   = search.Margins{Inner: 0, Root: 2000}
)

// smallDepth spends the search where 4×4 games are lost: on boards with many different tiles of 16 or more.
func (s Strength) smallDepth(b bitboard.Board) int {
	kinds := bits.OnesCount16(b.Present() >> 4)
	switch s {
	case Normal:
		return min(6, max(3, kinds-2))
	case Deep:
		return min(7, max(4, kinds))
	default:
		return min(1, max(0, kinds-5))
	}
}

// glanceDepth is for a board that a table knows.
func (s Strength) glanceDepth() int {
	if s == Fast {
		return 0
	}
	return 1
}

// largeDepth spends it on crowded boards, where it is also cheapest.
func (s Strength) largeDepth(b *grid.Board) int {
	depth := 1
	empties := b.Count(grid.Empty)
	for _, room := range []int{5, 2} {
		if empties <= room {
			depth++
		}
	}
	// A snake is broken on a roomy board, by a forced move. With tiles this large it is seldom mended.
	const tooLargeToShift = 8192
	if b.Rows == snakeSize && twenty48.TopTile(*b) >= tooLargeToShift {
		depth++
	}
	switch s {
	case Normal:
		return depth
	case Deep:
		return depth + 1
	default:
		return depth - 1
	}
}

// cacheBits keeps a cache as small as the search allows, so that it stays close to the processor.
func (s Strength) cacheBits() int {
	switch s {
	case Normal:
		return 14
	case Deep:
		return 16
	default:
		return 8
	}
}
