package given

import (
	"tilewise/internal/base/pause"
	"tilewise/logic/grid"
	"tilewise/logic/twenty48"
)

// Line builds Turns one at a time, and checks that each can be played.
type Line struct {
	// Board and Score are those after the last turn.
	Board twenty48.Board
	Score int64
	// Earlier counts the game's moves before this line, so that a refusal names the right move.
	Earlier int
	text    []byte
}

// Play adds a turn. If it cannot be played, the error has the number of the move.
func (l *Line) Play(turn Turn) error {
	pause.Offer()
	if l.Len() == grid.MaxMoves {
		return grid.ErrTooMany
	}
	board, gained, fault := turn.Play(l.Board)
	if fault != nil {
		return fault.Number("Move", l.Next())
	}
	l.Board = board
	l.Score += gained
	l.text = turn.appendTo(l.text)
	return nil
}

// Len counts the turns so far.
func (l *Line) Len() int { return len(l.text) / turnLength }

// Next returns the number of the move to come.
func (l *Line) Next() int { return l.Earlier + l.Len() + 1 }

// Turns returns the line as a record has it.
func (l *Line) Turns() Turns { return Turns(l.text) }
