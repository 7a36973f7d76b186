package play

import (
	"cmp"
	"slices"

	"tilewise/logic/grid"
)

// Edit is one change to a record. It is small whatever the game's length, so it
// is what crosses to the thread that saves, and what a file's journal holds.
type Edit struct {
	// Moves, if there are any, take the place of the record's moves from At on.
	At    int        `json:"at,omitempty"`
	Moves grid.Moves `json:"moves,omitempty"`
	Times Times      `json:"times,omitempty"`
	// Keep, if set, is how the replaced line ended, and asks for it to be kept.
	Keep *Outcome `json:"keep,omitempty"`
	// Player, if set, is the name that the game goes on under.
	Player *string `json:"player,omitempty"`
	Status
}

// Fits reports whether Apply can take an edit from a file. It does not say that the moves can be played.
func (r *Record) Fits(e Edit) bool {
	return e.At >= 0 && e.At <= len(r.Moves) && e.At+r.borrowed(e.At) <= len(r.Moves)
}

// Apply makes the edit, which must come from a game with an equal record.
func (r *Record) Apply(e Edit) {
	r.Status = e.Status
	if e.Player != nil {
		r.Player = *e.Player
	}
	if len(e.Moves) == 0 {
		return
	}
	if e.Keep != nil {
		moves, times := slices.Clone(r.Moves[e.At:]), slices.Clone(r.Times.from(e.At).trimmed())
		r.Kept = append(r.Kept, Line{At: e.At, Moves: moves, Times: times, Outcome: *e.Keep})
	} else if n := r.borrowed(e.At); n > 0 {
		last := &r.Kept[len(r.Kept)-1]
		last.At, last.Moves = e.At, slices.Concat(r.Moves[e.At:e.At+n], last.Moves)
		last.Times = slices.Clone(r.Times.from(e.At)).spliced(n, last.Times)
	}
	r.Moves = append(r.Moves[:e.At], e.Moves...)
	r.Times = r.Times.spliced(e.At, e.Times.First(len(e.Moves)))
	if len(r.Times) > 0 {
		r.Format = TimedFormat
	}
}

// borrowed counts the moves from at on that the last kept line shares with the record.
func (r *Record) borrowed(at int) int {
	if len(r.Kept) == 0 {
		return 0
	}
	return max(0, r.Kept[len(r.Kept)-1].At-at)
}

// Absorb extends e to do what next does too, and reports whether one edit can say both.
func (e *Edit) Absorb(next Edit) bool {
	if len(next.Moves) > 0 {
		if len(e.Moves) == 0 || next.Keep != nil || next.At != e.At+len(e.Moves) {
			return false
		}
		e.Times = e.Times.spliced(len(e.Moves), next.Times)
		e.Moves = append(e.Moves, next.Moves...)
	}
	e.Status, e.Player = next.Status, cmp.Or(next.Player, e.Player)
	return true
}
