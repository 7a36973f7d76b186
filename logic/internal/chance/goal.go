// Package chance estimates how often the model player, who is good but fallible, reaches the next goal.
package chance

import "tilewise/logic/internal/wideboard"

const (
	// FirstTile is the exponent of the first goal on 4×4.
	FirstTile = 11
	// Horizon is how many more moves are the goal on larger boards, whose next tile can be days away.
	Horizon = 200
)

// Goal is what a chance is of: a tile on 4×4, and elsewhere to live for some moves.
type Goal struct {
	Size int
	// Tile is an exponent.
	Tile  uint8
	Moves int
}

// GoalOf returns the goal of a position.
func GoalOf(b *wideboard.Board, size int) Goal {
	if size > 4 {
		return Goal{Size: size, Moves: Horizon}
	}
	return Goal{Size: size, Tile: max(FirstTile, b.Top()+1)}
}

// Later returns the goal one move on.
func (g Goal) Later() Goal {
	g.Moves = max(0, g.Moves-1)
	return g
}

// IsReached reports whether a board that has just moved has made it.
func (g Goal) IsReached(after *wideboard.Board) bool {
	if g.Tile == 0 {
		return g.Moves == 0
	}
	return after.Reaches(g.Tile)
}

// Subject is the part of the game that one network knows.
type Subject string

// The subjects, which also name the networks' files.
const (
	// Early is 4×4 up to 4096. It does without the solver's network, which most games thus never load.
	Early Subject = "4x4-early"
	Late  Subject = "4x4-late"
	Five  Subject = "5x5"
	Six   Subject = "6x6"
)

// FirstLateTile is 8192.
const FirstLateTile = 13

// Subject returns the network that knows a goal.
func (g Goal) Subject() Subject {
	switch {
	case g.Size == 5:
		return Five
	case g.Size == 6:
		return Six
	case g.Tile < FirstLateTile:
		return Early
	}
	return Late
}
