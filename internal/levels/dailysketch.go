package levels

import (
	"math/rand/v2"
	"slices"

	"tilewise/logic/grid"
	"tilewise/logic/match3"
)

const (
	// dailyRows leaves room for a row of exits.
	dailyRows            = 8
	fewestCols, mostCols = 7, 9
	dailyColours         = 5
	dailyEdition         = 2
	featuresADay         = 2
)

// sketch is a daily level in the making. Its board is the same from the left as from the right.
type sketch struct {
	dice  *rand.PCG
	level match3.Level
	board grid.Board
}

// features each add something to the board, and the goal that goes with it.
var features = []func(*sketch){
	(*sketch).addJelly,
	(*sketch).addStones,
	(*sketch).addCages,
	(*sketch).addMoss,
	(*sketch).addFruit,
}

func sketchLevel(dice *rand.PCG) match3.Level {
	const leastToCollect, moreToCollect, collectStep = 20, 4, 5
	s := &sketch{dice: dice, level: match3.Level{Colours: dailyColours, Edition: dailyEdition}}
	s.board = grid.Board{Rows: dailyRows, Cols: fewestCols + int8(s.pick(mostCols-fewestCols+1))}
	s.cutCorners()
	left := slices.Clone(features)
	for range featuresADay {
		i := s.pick(len(left))
		left[i](s)
		left = slices.Delete(left, i, i+1)
	}
	s.level.Collect[s.pick(dailyColours)] = leastToCollect + collectStep*s.pick(moreToCollect)
	s.level.Layout = match3.BoardText(s.board)
	return s.level
}

// pick returns a number below n. It does not use rand.Rand, whose methods are free to change.
func (s *sketch) pick(n int) int { return int(s.dice.Uint64() % uint64(n)) }

// put sets a cell and its mirror image.
func (s *sketch) put(cell grid.Cell, piece grid.Piece, floor grid.Floor) {
	for _, col := range [...]int8{cell.Col, s.board.Cols - 1 - cell.Col} {
		s.board.Set(grid.Cell{Row: cell.Row, Col: col}, piece)
		s.board.SetFloor(grid.Cell{Row: cell.Row, Col: col}, floor)
	}
}

func (s *sketch) cutCorners() {
	const deepest = 2
	depth := int8(s.pick(deepest + 1))
	for row := range depth {
		for col := range depth - row {
			s.put(grid.Cell{Row: row, Col: col}, grid.Empty, grid.Hole)
		}
	}
}

// grow wanders over the left half, no higher than the row top, and fills the bare cells that it meets.
func (s *sketch) grow(pairs int, top int8, piece grid.Piece, floor grid.Floor) {
	const mostSteps = 40
	half := (s.board.Cols + 1) / 2
	cell := grid.Cell{Row: top + int8(s.pick(dailyRows-int(top))), Col: int8(s.pick(int(half)))}
	for step := 0; pairs > 0 && step < mostSteps; step++ {
		if s.board.At(cell) == grid.Empty && s.board.Floor(cell) == 0 {
			s.put(cell, piece, floor)
			pairs--
		}
		next := cell.Toward(grid.Direction(s.pick(int(grid.Right) + 1)))
		cell = grid.Cell{Row: min(dailyRows-1, max(top, next.Row)), Col: min(half-1, max(0, next.Col))}
	}
}

func bare(kind match3.Kind) grid.Piece { return match3.Piece(match3.NoColour, kind) }

func (s *sketch) addJelly() {
	const thickPairs, thinPairs, top = 2, 7, 2
	s.grow(thickPairs, top, grid.Empty, 2)
	s.grow(thinPairs, top, grid.Empty, 1)
}

func (s *sketch) addStones() {
	const bandedPairs, pairs, top = 2, 4, 4
	s.grow(bandedPairs, top, bare(match3.Strong), 0)
	s.grow(pairs, top, bare(match3.Blocker), 0)
	s.level.Stones = s.board.Count(bare(match3.Strong)) + s.board.Count(bare(match3.Blocker))
}

func (s *sketch) addCages() {
	const pairs, top = 4, 3
	s.grow(pairs, top, bare(match3.Caged), 0)
	s.level.Cages = s.board.Count(bare(match3.Caged))
}

func (s *sketch) addMoss() {
	const pairs, top = 4, 6
	s.grow(pairs, top, bare(match3.Moss), 0)
}

// addFruit puts an exit under every column, so that no fruit can go astray.
func (s *sketch) addFruit() {
	const firstCol, cols = 2, 2
	s.board.Rows++
	for col := range s.board.Cols {
		s.put(grid.Cell{Row: dailyRows, Col: col}, bare(match3.Exit), 0)
	}
	s.put(grid.Cell{Col: firstCol + int8(s.pick(cols))}, bare(match3.Fruit), 0)
}
