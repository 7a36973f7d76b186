// Package puzzle has positions of 2048 as puzzles, and the homes that they are shown in.
package puzzle

import (
	"fmt"
	"strings"

	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/logic/twenty48"
)

// Puzzle is a position, and a move that is a fault in it.
type Puzzle struct {
	Board twenty48.Board
	Fault grid.Direction
}

// String returns the board and the fault, as the move command takes them. Saved progress names a puzzle
// by this text, so it must not change.
func (p Puzzle) String() string { return p.Board.String() + " " + p.Fault.String() }

// Parse reads what String writes.
func Parse(text string) (p Puzzle, err error) {
	board, fault, _ := strings.Cut(strings.TrimSpace(text), " ")
	if p.Board, err = twenty48.ParseBoard(board); err != nil {
		return p, err
	}
	if p.Fault, err = grid.ParseDirection(fault); err != nil {
		return p, err
	}
	if slid, _ := p.Board.Slide(p.Fault); slid == p.Board {
		return p, fmt.Errorf("%s moves no tile", p.Fault)
	}
	return p, nil
}

// MarshalText implements encoding.TextMarshaler.
func (p Puzzle) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (p *Puzzle) UnmarshalText(text []byte) (err error) {
	*p, err = Parse(string(text))
	return err
}

// Turned returns the same puzzle, turned or mirrored.
func (p Puzzle) Turned(s grid.Symmetry) Puzzle {
	return Puzzle{twenty48.BoardOf(s.Board(p.Board.Grid())), s.Direction(p.Fault)}
}

// Mirrored returns the puzzle with its rows as columns, and its large tiles still in their corner.
func (p Puzzle) Mirrored() Puzzle {
	home, _ := HomeOf(p.Board.Grid())
	return p.Turned(home.mirror())
}

// Set is puzzles to be asked one after another.
type Set struct {
	Puzzles []Puzzle
	// Returning counts the first ones, which the player has seen before.
	Returning  int
	FourChance float64
	// IsOwn is true for puzzles from the player's own games. Only those come back when they are missed.
	IsOwn bool
}

// Rules returns the standard rules for a position's size, with the given chance of a 4.
func Rules(position grid.Board, fourChance float64) play.Rules {
	rules := twenty48.Standard(int(position.Rows))
	rules.FourChance = fourChance
	return play.Rules2048(rules)
}
