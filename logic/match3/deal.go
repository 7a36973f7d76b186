package match3

import (
	"slices"

	"tilewise/logic/grid"
)

// attempts bounds the tries at a deal or a shuffle. One try in a few works on any board that is fit to play.
const attempts = 300

// ready reports whether a board has no match and at least one move.
func (r Rule) ready(b *grid.Board) bool { return len(r.matches(b)) == 0 && r.hasSwap(*b) }

// deal returns the layout with its gaps filled in reading order, ready to play.
func (t *turn) deal(layout grid.Board) (grid.Board, bool) {
	for range attempts {
		dealt := layout
		for cell := range layout.All {
			if isGap(&layout, cell) {
				t.draw(&dealt, cell, true)
			}
		}
		if t.rule.ready(&dealt) {
			return dealt, true
		}
	}
	return layout, false
}

// whyUndealt names the cell that keeps a layout from being dealt, if one alone does.
func (t *turn) whyUndealt(layout grid.Board) error {
	for cell := range layout.All {
		if tried := layout; isGap(&layout, cell) {
			t.draw(&tried, cell, true)
			if t.rule.matchesAt(&tried, cell) {
				return GapError{cell}
			}
		}
	}
	return ErrNoMove
}

// revive makes the board ready to play, for free: by a shuffle or, if these pieces allow no move
// however they lie, by new colours for the plain ones. It reports whether there is a move after all.
func (t *turn) revive() bool {
	if t.rule.ready(&t.board) {
		return true
	}
	phase := t.shuffle()
	if phase == nil {
		phase = t.recolour()
	}
	t.perform(phase)
	if t.told != nil {
		t.told.Shuffled = phase != nil
	}
	return phase != nil
}

func (t *turn) shuffle() grid.Phase {
	var still grid.Phase
	for cell, piece := range t.board.All {
		// A shuffle must not take fruit or a special out from behind stones, where they hold.
		if plain(piece) || Movable(piece) && t.rules.edition == firstEdition {
			still = append(still, grid.Step{Kind: grid.Shuffle, Piece: piece, From: cell, At: cell})
		}
	}
	for range attempts {
		phase, laid := slices.Clone(still), still.Lift(t.board)
		for i, place := range still {
			// Take a piece by chance, or the first after it that makes no match here.
			waiting := phase[i:]
			pick := t.dice.Pick(len(waiting))
			for range waiting {
				if laid.Set(place.At, waiting[pick].Piece); !t.rule.matchesAt(&laid, place.At) {
					break
				}
				pick = (pick + 1) % len(waiting)
			}
			waiting[0], waiting[pick] = waiting[pick], waiting[0]
			waiting[0].At = place.At
			laid.Set(place.At, waiting[0].Piece)
		}
		if t.rule.ready(&laid) {
			return phase
		}
	}
	return nil
}

// plainMerges returns a step for each plain candy, in reading order, that turns it into itself.
func plainMerges(b *grid.Board) (phase grid.Phase) {
	for cell, piece := range b.All {
		if plain(piece) {
			phase = append(phase, grid.Step{Kind: grid.Merge, Piece: piece, At: cell})
		}
	}
	return phase
}

func (t *turn) recolour() grid.Phase {
	phase := plainMerges(&t.board)
	dealt, ok := t.deal(phase.Lift(markVacant(t.board)))
	if !ok {
		return nil
	}
	for i := range phase {
		phase[i].Piece = dealt.At(phase[i].At)
	}
	return phase
}
