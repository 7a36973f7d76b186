// Package bank is the format of the rated puzzles of 4×4, and the scale of their ratings.
package bank

import (
	"encoding/binary"
	"math"

	"tilewise/logic/grid"
	"tilewise/logic/habit"
	"tilewise/logic/twenty48"
)

// FileName is the bank's, in resources.
const FileName = "puzzles.bin"

const side = 4

// Puzzle is a position with one right move. Its large tiles lie toward the bottom left, along the bottom row.
type Puzzle struct {
	// Tiles are exponents, in reading order.
	Tiles [side * side]grid.Piece
	// Fault is the wrong move that tempts most.
	Answer, Fault grid.Direction
	// Habits are those that the answer keeps, and the fault breaks.
	Habits habit.Set
	Rating uint16
}

// TilesOf returns those of a board of 4×4.
func TilesOf(board grid.Board) (tiles [side * side]grid.Piece) {
	for cell, piece := range board.All {
		tiles[cell.Row*side+cell.Col] = piece
	}
	return tiles
}

// Board returns the position.
func (p Puzzle) Board() twenty48.Board {
	board := grid.Board{Rows: side, Cols: side}
	for i, piece := range p.Tiles {
		board.Set(grid.Cell{Row: int8(i / side), Col: int8(i % side)}, piece)
	}
	return twenty48.BoardOf(board)
}

// Encode returns the bank's file.
func Encode(puzzles []Puzzle) ([]byte, error) {
	return binary.Append(nil, binary.LittleEndian, puzzles)
}

// Decode reads what Encode writes.
func Decode(file []byte) ([]Puzzle, error) {
	puzzles := make([]Puzzle, len(file)/binary.Size(Puzzle{}))
	_, err := binary.Decode(file, binary.LittleEndian, puzzles)
	return puzzles, err
}

// Unit is the lead in rating that multiplies the odds of solving by e. As in chess, 400 makes them ten to one.
const Unit = 400 / math.Ln10

// Chance returns how often a player of one rating solves a puzzle of another.
func Chance(player, puzzle float64) float64 { return 1 / (1 + math.Exp((puzzle-player)/Unit)) }
