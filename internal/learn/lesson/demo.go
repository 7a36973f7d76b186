package lesson

import (
	"tilewise/logic/given"
	"tilewise/logic/grid"
	"tilewise/logic/twenty48"
)

// Demo shows an idea in a few moves.
type Demo struct {
	Board twenty48.Board
	Turns []given.Turn
	// Rings mark the cells to watch.
	Rings []grid.Cell
}

// Turned returns the same demo, turned or mirrored.
func (d Demo) Turned(s grid.Symmetry) Demo {
	board := d.Board.Grid()
	turned := Demo{Board: twenty48.BoardOf(s.Board(board))}
	for _, turn := range d.Turns {
		turn.Dir, turn.At = s.Direction(turn.Dir), s.Cell(turn.At, board.Rows)
		turned.Turns = append(turned.Turns, turn)
	}
	for _, cell := range d.Rings {
		turned.Rings = append(turned.Rings, s.Cell(cell, board.Rows))
	}
	return turned
}

// Line returns its moves, for a board to show.
func (d Demo) Line() (line []*grid.Transition) {
	board := d.Board
	for _, turn := range d.Turns {
		line = append(line, turn.Transition(board))
		board, _, _ = turn.Play(board)
	}
	return line
}
