package lesson

import (
	"math/rand/v2"

	"tilewise/internal/learn/puzzle"
	"tilewise/internal/learn/sandbox"
	"tilewise/logic/grid"
	"tilewise/logic/review"
	"tilewise/logic/twenty48"
)

// FourChance is the odds of a 4 in all lessons.
const FourChance = twenty48.StandardFourChance

// Finale is a position to play out: a Tile is to be made within so many Moves, unless that is 0.
type Finale struct {
	Board twenty48.Board
	Tile  int64
	Moves int
	// InCorner also asks for the largest tile to stand in a corner then.
	InCorner bool
}

// Outcome is how a Playout stands.
type Outcome uint8

// The outcomes.
const (
	Open Outcome = iota
	Met
	Stuck
	OutOfMoves
)

// Playout is one try at a finale, with random new tiles.
type Playout struct {
	finale *Finale
	box    *sandbox.Sandbox
}

// Begin sets the finale up in a home.
func (f *Finale) Begin(home puzzle.Home, random *rand.Rand) *Playout {
	board := home.Symmetry().Board(f.Board.Grid())
	return &Playout{f, sandbox.New(puzzle.Rules(board, FourChance), board, random)}
}

// Board returns the position.
func (p *Playout) Board() grid.Board { return p.box.Now().Board() }

// MovesLeft counts down from the finale's Moves.
func (p *Playout) MovesLeft() int { return p.finale.Moves - p.box.At() }

// Move returns nil if no tile can go that way, or the try has ended.
func (p *Playout) Move(dir grid.Direction) *grid.Transition {
	if p.Outcome() != Open || !p.box.Move(dir, true) {
		return nil
	}
	return p.box.Now().Transition
}

// HasCorner reports whether the largest tile is in one.
func (p *Playout) HasCorner() bool { return twenty48.HasTopInCorner(p.Board()) }

// IsForcedOut reports whether each move takes the largest tile out of its corner.
func (p *Playout) IsForcedOut() bool { return review.IsForcedOut(p.Board()) }

// LacksOnlyCorner reports whether the tile is made, and the largest is in no corner.
func (p *Playout) LacksOnlyCorner() bool { return p.finale.isMadeOn(p.Board()) && !p.HasCorner() }

// Outcome says whether the try has ended, and how.
func (p *Playout) Outcome() Outcome {
	switch {
	case p.finale.isMadeOn(p.Board()) && (p.HasCorner() || !p.finale.InCorner):
		return Met
	case twenty48.BoardOf(p.Board()).Over():
		return Stuck
	case p.MovesLeft() == 0:
		return OutOfMoves
	}
	return Open
}

func (f *Finale) isMadeOn(board grid.Board) bool {
	return f.Tile == 0 || twenty48.SumFrom(board, f.Tile) > twenty48.SumFrom(f.Board.Grid(), f.Tile)
}
