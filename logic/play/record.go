// Package play keeps one game of any kind: its record, and undo and redo through it.
package play

import (
	"bytes"
	"encoding/json"
	"slices"
	"time"

	"tilewise/internal/base/refusal"
	"tilewise/logic/grid"
)

// The versions of the record's layout.
const (
	// Format is that of a game whose tiles all come from its seed.
	Format = 1
	// GivenFormat adds Setup.Given.
	GivenFormat = 2
	// TimedFormat adds Times. A version that did not know them would change the moves and leave the times.
	TimedFormat = 3
)

// Record is all that is known of a game. Its Setup and Moves alone give every position in it.
type Record struct {
	Format int       `json:"format"`
	ID     ID        `json:"id"`
	Begun  time.Time `json:"begun"`
	Player string    `json:"player"`
	Origin Origin    `json:"origin"`
	// Source names the app that a replay was played in.
	Source string `json:"source,omitempty"`
	// File is the name of the one that the game was imported from.
	File string `json:"file,omitempty"`
	// CopyOf is the record that this one was copied from.
	CopyOf ID `json:"copy_of,omitempty"`
	// Previous is the game that this one replaced, where undo leads from its start.
	Previous ID `json:"previous,omitempty"`
	// BestBefore is the score that a line must beat to set the best.
	BestBefore int64 `json:"best_before"`
	Setup
	Status
	Moves grid.Moves `json:"moves"`
	// Times have no part in what makes a game this one: two copies that differ only in them are the same.
	Times Times `json:"times,omitempty"`
	Kept  Lines `json:"kept,omitempty"`
}

// Status is where a game stands.
type Status struct {
	Played time.Time `json:"played"`
	// Cursor counts the moves in force. Those after it wait for redo.
	Cursor      int `json:"cursor"`
	Undos       int `json:"undos"`
	Hints       int `json:"hints"`
	SolverMoves int `json:"solver_moves"`
	// Peak is the highest score that any line has reached.
	Peak int64 `json:"peak"`
	// Earned is the most that any line has counted toward a best, before the solver first moved.
	Earned int64 `json:"earned"`
	// End is where the moves lead, if the cursor is short of that.
	End Outcome `json:"end,omitzero"`
	// Outcome is the position at the cursor.
	Outcome
}

// Outcome sums up a position, so that a list needs no replay and a replay can be checked.
type Outcome struct {
	Board string `json:"board"`
	Score int64  `json:"score"`
	Won   bool   `json:"won"`
	Over  bool   `json:"over"`
}

func outcomeOf(s grid.State) Outcome {
	return Outcome{Board: s.String(), Score: s.Score(), Won: s.Won(), Over: s.Over()}
}

// Line is a way that the game once went. It shares its first At moves with the
// next line in Kept, or with the record's own moves if it is the last. Counting
// from the next line means that no move is stored twice.
type Line struct {
	At    int        `json:"at"`
	Moves grid.Moves `json:"moves"`
	Times Times      `json:"times,omitempty"`
	Outcome
}

// Lines are a record's kept lines.
type Lines []Line

// UnmarshalJSON stops at the most lines that a record can hold, so that a small file cannot take a lot of memory.
func (lines *Lines) UnmarshalJSON(text []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	if open, err := decoder.Token(); err != nil || open != nil && open != json.Delim('[') {
		return refusal.New("refusal.kept_list")
	}
	for *lines = nil; decoder.More(); {
		var line Line
		if err := decoder.Decode(&line); err != nil {
			return err
		}
		if *lines = append(*lines, line); len(*lines) > grid.MaxMoves/lineWeight {
			return grid.ErrTooMany
		}
	}
	return nil
}

// Ranked reports whether the game's scores count toward the player's best.
func (r *Record) Ranked() bool {
	return r.Standard() && slices.Contains([]Origin{Fresh, Daily, Branch}, r.Origin)
}

// Clone returns a copy that later edits of r leave alone.
func (r *Record) Clone() Record {
	clone := *r
	clone.Moves, clone.Times, clone.Kept = slices.Clone(r.Moves), slices.Clone(r.Times), slices.Clone(r.Kept)
	return clone
}

// EarliestFormat returns the first that can hold the record, so that as many versions as possible read it.
func (r *Record) EarliestFormat() int {
	switch isTimed := func(kept Line) bool { return len(kept.Times) > 0 }; {
	case len(r.Times) > 0, slices.ContainsFunc(r.Kept, isTimed):
		return TimedFormat
	case r.Given != "":
		return GivenFormat
	}
	return Format
}

// HasSoundFormat reports whether the record states a format that it can have. One that has had times keeps theirs.
func (r *Record) HasSoundFormat() bool {
	return r.Format == TimedFormat || r.Format == r.EarliestFormat()
}

// Now returns the time as precisely as saved files have it.
func Now() time.Time { return time.Now().UTC().Truncate(time.Millisecond) }
