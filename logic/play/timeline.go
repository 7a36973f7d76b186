package play

import (
	"slices"

	"tilewise/internal/base/pause"
	"tilewise/internal/base/refusal"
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
	state, _ := after(t.marks[n/markEvery], moves[n/markEvery*markEvery:n])
	return state
}

// leaper is a state that need not make those between two marks. As garbage, they would leave each mark
// holding a page of memory to itself.
type leaper interface {
	After(moves grid.Moves) (end grid.State, played int)
}

// after plays moves up to the first that cannot be played.
func after(state grid.State, moves grid.Moves) (end grid.State, played int) {
	if quick, canLeap := state.(leaper); canLeap {
		return quick.After(moves)
	}
	for i, m := range moves {
		next, ok := state.Next(m)
		if !ok {
			return state, i
		}
		state = next
	}
	return state, len(moves)
}

// cut ends the line at state, which is the one after n moves.
func (t *timeline) cut(n int, state grid.State) {
	t.marks, t.end, t.length = t.marks[:n/markEvery+1], state, n
}

func (t *timeline) push(state grid.State) { t.extend(state, 1) }

// extend takes the state after some more moves, which must not pass a mark.
func (t *timeline) extend(state grid.State, moves int) {
	t.end = state
	t.length += moves
	if t.length%markEvery == 0 {
		t.marks = append(t.marks, state)
	}
}

// branch replaces all but the first n of moves with tail, and checks that each can be played.
func (t *timeline) branch(moves grid.Moves, n int, tail grid.Moves) error {
	if n < 0 || n > t.length {
		return refusal.New("refusal.line_start").Number("Move", n).Number("Total", t.length)
	}
	t.cut(n, t.at(moves, n))
	for len(tail) > 0 {
		pause.Offer()
		toMark := min(len(tail), markEvery-t.length%markEvery)
		end, played := after(t.end, tail[:toMark])
		if played > 0 {
			t.extend(end, played)
		}
		if played < toMark {
			return refusal.New("refusal.illegal").Number("Move", t.length+1)
		}
		tail = tail[toMark:]
	}
	return nil
}
