// Package recordfile is one record as bytes: its format, how two copies of it compare, and what can be salvaged
// from a damaged one. It touches no disk.
//
// A file is a checkpoint of the whole game, followed by the edits that were made since, each a JSON object on a line.
package recordfile

import "tilewise/logic/play"

const (
	// Extension ends the name of a record's file.
	Extension = ".tilewise"
	// MaxSize leaves room for the largest checkpoint, and edits as large again.
	MaxSize = 64 << 20
)

// Copy is a record as one file has it.
type Copy struct {
	play.Record
	History History `json:"history,omitempty"`
	// Rescued marks a game that was saved elsewhere because its data folder could not be written.
	Rescued bool `json:"rescued,omitempty"`
	// Open marks a spare whose game was still in play.
	Open bool `json:"open,omitempty"`

	unknown unknownFields
}

// NewCopy returns the first copy of a record, which has a sitting open.
func NewCopy(record *play.Record) *Copy { return &Copy{Record: record.Clone(), History: newHistory()} }

// Clone returns a copy that later edits leave alone.
func (c *Copy) Clone() *Copy {
	clone := *c
	clone.Record = c.Record.Clone()
	return &clone
}

// IsUnplayed reports whether it is a deal with no move, and so would be no loss.
func (c *Copy) IsUnplayed() bool { return len(c.Moves) == 0 && c.Start.Dealt }

// Edit is an edit as a file has it.
type Edit struct {
	play.Edit
	// Sitting is set on the first edit of one.
	Sitting string `json:"sitting,omitempty"`
}

// Replayed is a record whose every move has been played again.
type Replayed struct {
	Game *play.Game
	// Warning names something that was read, but may not mean what it was taken to.
	Warning error
	// Rescued marks the player's own game, which its data folder could not take.
	Rescued bool

	history History
	unknown unknownFields
}

// Copy returns the record as it is to be saved.
func (r *Replayed) Copy() *Copy {
	return &Copy{Record: r.Game.Record().Clone(), History: r.history, unknown: r.unknown}
}
