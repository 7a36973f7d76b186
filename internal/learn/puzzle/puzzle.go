// Package puzzle has positions of 2048 as puzzles, and the homes that they are shown in.
package puzzle

import (
	"fmt"
	"slices"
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

// Findings are what a player can learn from a review.
type Findings struct {
	// Puzzles are in the order of play. They may be asked only once AreConfirmed is true.
	Puzzles      []Puzzle `json:"puzzles,omitempty"`
	AreConfirmed bool     `json:"confirmed,omitempty"`
	// Costs add up, for each reason, the points of chance that its faults lost.
	Costs map[string]int `json:"costs,omitempty"`
	// Home is nil unless the largest tile stood in one corner for most of the game.
	Home *Home `json:"home,omitempty"`
	// Habits say, for each one that came up often enough in a game of 4×4, how many times in a hundred it was kept.
	Habits map[string]int `json:"habits,omitempty"`
}

// Keeping returns a confirmed copy of the findings, without the puzzles that are not in confirmed.
func (f *Findings) Keeping(confirmed []Puzzle) *Findings {
	kept := *f
	isUnproven := func(p Puzzle) bool { return !slices.Contains(confirmed, p) }
	kept.Puzzles = slices.DeleteFunc(slices.Clone(f.Puzzles), isUnproven)
	kept.AreConfirmed = true
	return &kept
}
