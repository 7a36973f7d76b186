package play

import (
	"slices"

	"tilewise/internal/pause"
	"tilewise/internal/refusal"
	"tilewise/logic/grid"
)

// markEvery bounds the moves that must be replayed to reach any position.
const markEvery = 64

// timeline finds any position in a line of moves, in the same time however long the line is.
type timeline struct {
	marks  []grid.State // marks[i] is the state after i*markEvery moves
	end    grid.State
	length int
}

func newTimeline(first grid.State) timeline {
	return timeline{marks: []grid.State{first}, end: first}
}

func (t *timeline) clone() timeline {
	return timeline{marks: slices.Clone(t.marks), end: t.end, length: t.length}
}

// at returns the state after the first n of moves, the line that t was built from.
func (t *timeline) at(moves grid.Moves, n int) grid.State {
	if n == t.length {
		return t.end
	}
	state := t.marks[n/markEvery]
	for _, m := range moves[n/markEvery*markEvery : n] {
		state, _ = state.Next(m)
	}
	return state
}

// cut ends the line at state, which is the one after n moves.
func (t *timeline) cut(n int, state grid.State) {
	t.marks, t.end, t.length = t.marks[:n/markEvery+1], state, n
}

func (t *timeline) push(state grid.State) {
	t.end = state
	if t.length++; t.length%markEvery == 0 {
		t.marks = append(t.marks, state)
	}
}

// branch replaces all but the first n of moves with tail, and checks that each can be played.
func (t *timeline) branch(moves grid.Moves, n int, tail grid.Moves) error {
	if n < 0 || n > t.length {
		return refusal.New("refusal.line_start").Number("Move", n).Number("Total", t.length)
	}
	t.cut(n, t.at(moves, n))
	for _, m := range tail {
		pause.Offer()
		next, ok := t.end.Next(m)
		if !ok {
			return refusal.New("refusal.illegal").Number("Move", t.length+1)
		}
		t.push(next)
	}
	return nil
}
