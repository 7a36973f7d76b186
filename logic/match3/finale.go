package match3

import "tilewise/logic/grid"

const (
	// mostStripes is how many of the spare moves are spent one by one. The last of them stands for the rest.
	mostStripes = 12
	// finaleRounds is how often all specials go off, as a cascade may leave new ones.
	finaleRounds = 3
	// finalePause is a step's Wait, which parts the finale from the cascade that won.
	finalePause = 24
)

// celebrate ends a win. The spare moves become points and, from the second edition on, stripes, which go
// off with all other specials.
func (t *turn) celebrate() {
	left := t.rules.Level.Moves - t.moves
	for number := 1; t.spare < left; number++ {
		spent := 1
		if number == mostStripes {
			spent = left - t.spare
		}
		t.spare += spent
		t.score += sparePoints * int64(spent)
		phase := t.spend()
		if number == 1 && phase != nil {
			phase[0].Wait = finalePause
		}
		t.perform(phase)
	}
	if t.rules.edition == firstEdition {
		return
	}
	for range finaleRounds {
		w := &wave{board: &t.board}
		for cell, piece := range t.board.All {
			if special(piece) && !w.hit.has(cell) {
				w.begin(cell)
			}
		}
		t.cascade(w, 0)
	}
}

// spend returns the step in which a spare move lands on a plain candy, if there is one.
func (t *turn) spend() grid.Phase {
	steps := plainMerges(&t.board)
	if len(steps) == 0 {
		return nil
	}
	step := steps[t.dice.Pick(len(steps))]
	if t.rules.edition > firstEdition {
		step.Piece = Piece(ColourOf(step.Piece), stripeAt(step.At))
	}
	return grid.Phase{step}
}
