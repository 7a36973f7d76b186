package playtest

import (
	"math/rand/v2"

	"tilewise/logic/grid"
	"tilewise/logic/twenty48"
)

// Crowded returns a live board of 2048 with at most two empty cells, few pairs, and tiles up to an exponent.
func Crowded(random *rand.Rand, size, largest int) grid.Board {
	// The more kinds of tile are tried for a cell, the rarer a pair.
	const tries = 3
	board := grid.Board{Rows: int8(size), Cols: int8(size)}
	for cell := range board.All {
		for range tries {
			tile := grid.Piece(1 + random.IntN(1+random.IntN(largest)))
			board.Set(cell, tile)
			if !touchesTwin(&board, cell) {
				break
			}
		}
	}
	for range random.IntN(3) {
		board.Set(grid.Cell{Row: int8(random.IntN(size)), Col: int8(random.IntN(size))}, grid.Empty)
	}
	if twenty48.BoardOf(board).Over() {
		return Crowded(random, size, largest)
	}
	return board
}

func touchesTwin(board *grid.Board, cell grid.Cell) bool {
	for dir := grid.Up; dir <= grid.Right; dir++ {
		if next := cell.Toward(dir); board.Contains(next) && board.At(next) == board.At(cell) {
			return true
		}
	}
	return false
}

// Survivor is a plain exact search by the game's own rules, to hold the fast ones to.
type Survivor struct {
	FourChance float64
	// Goal is a tile that is as good as living on, or 0.
	Goal int64
}

// Lives returns the chance, from 0 to 1, of having a move after each of so many new tiles that follow a
// direction. It is 0 for one that is blocked.
func (s Survivor) Lives(board grid.Board, dir grid.Direction, tiles int) float64 {
	slid, _ := twenty48.BoardOf(board).Slide(dir)
	after := slid.Grid()
	empties := after.Count(grid.Empty)
	switch {
	case after == board:
		return 0
	case empties > tiles, s.Goal != 0 && twenty48.TopTile(after) >= s.Goal:
		return 1
	}
	var sum float64
	for cell, piece := range after.All {
		if piece != grid.Empty {
			continue
		}
		two, four := after, after
		two.Set(cell, 1)
		four.Set(cell, 2)
		withTwo := s.livesAtBest(two, tiles-1)
		withFour := s.livesAtBest(four, tiles-1)
		sum += withTwo + s.FourChance*(withFour-withTwo)
	}
	return sum / float64(empties)
}

func (s Survivor) livesAtBest(board grid.Board, tiles int) (best float64) {
	for dir := grid.Up; dir <= grid.Right && best < 1; dir++ {
		best = max(best, s.Lives(board, dir, tiles))
	}
	return best
}
