package scripted

import (
	"math"
	"slices"
)

// Style is what a player likes in a row or a column. It keeps its large tiles at the top left.
type Style func(Line) float64

// Line is a row from the left or a column from the top.
type Line struct {
	// Tiles are exponents, and 0 where a cell is empty.
	Tiles    []float64
	Index    int
	IsColumn bool
}

// Winding returns the line as a snake passes through it: every other row backward.
func (l Line) Winding() Line {
	if !l.IsColumn && l.Index%2 == 1 {
		l.Tiles = slices.Clone(l.Tiles)
		slices.Reverse(l.Tiles)
	}
	return l
}

// Empties counts the empty cells.
func (l Line) Empties() (count float64) {
	for _, tile := range l.Tiles {
		if tile == 0 {
			count++
		}
	}
	return count
}

// neighbours yields the tiles that a push would bring side by side.
func (l Line) neighbours(yield func(first, second float64) bool) {
	var previous float64
	for _, tile := range l.Tiles {
		if tile == 0 {
			continue
		}
		if previous != 0 && !yield(previous, tile) {
			return
		}
		previous = tile
	}
}

// Pairs counts the merges on offer.
func (l Line) Pairs() (count float64) {
	for first, second := range l.neighbours {
		if first == second {
			count++
		}
	}
	return count
}

// Roughness adds up how far neighbours differ.
func (l Line) Roughness() (sum float64) {
	for first, second := range l.neighbours {
		sum += math.Abs(first - second)
	}
	return sum
}

// Uphill adds up the steps to a larger tile, with each exponent raised to a power.
func (l Line) Uphill(power int) (sum float64) {
	for i := 1; i < len(l.Tiles); i++ {
		if l.Tiles[i] > l.Tiles[i-1] {
			sum += raise(l.Tiles[i], power) - raise(l.Tiles[i-1], power)
		}
	}
	return sum
}

// raise is math.Pow, which would take most of a player's time on a large board.
func raise(base float64, power int) float64 {
	product := 1.0
	for range power {
		product *= base
	}
	return product
}
