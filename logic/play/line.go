package play

import (
	"cmp"
	"slices"

	"tilewise/logic/grid"
)

// At returns the state after the first n of the record's moves, in a time that does not grow with the game.
func (g *Game) At(n int) grid.State { return g.line.at(g.record.Moves, n) }

// Prefers reports whether one line ended better than another. In a level, a win beats any loss.
func (r Rules) Prefers(one, other Outcome) bool {
	if r.Game.Traits().HasLevels && one.Won != other.Won {
		return one.Won
	}
	return one.Score > other.Score
}

// bestLine returns the line that ended best, and its place in Kept. The record's own line, which has the given
// end, comes after the last of those.
func (r *Record) bestLine(end Outcome) (place int, best Line) {
	place, best = len(r.Kept), Line{Moves: r.Moves, Outcome: end}
	for i, kept := range r.Kept {
		if r.Rules.Prefers(kept.Outcome, best.Outcome) {
			place, best = i, kept
		}
	}
	return place, best
}

// BestOutcome returns how the best line ended, and how many moves it has. It needs no replay.
func (r *Record) BestOutcome() (best Outcome, moves int) {
	_, line := r.bestLine(cmp.Or(r.End, r.Outcome))
	return line.Outcome, line.At + len(line.Moves)
}

// BestLine returns the moves of the line that ended best: the record's own, or one that was kept.
func (g *Game) BestLine() grid.Moves {
	best, _ := g.record.bestLine(outcomeOf(g.line.end))
	return g.record.movesOf(best)
}

// movesOf returns all those of the line at a place in Kept. A record that is only skimmed may state a false start.
func (r *Record) movesOf(place int) grid.Moves {
	moves := slices.Clone(r.Moves)
	for _, kept := range slices.Backward(r.Kept[place:]) {
		moves = append(moves[:min(len(moves), max(0, kept.At))], kept.Moves...)
	}
	return moves
}

// Along returns the same game with only these moves, and panics unless they can be played.
// It stands at their end, and claims nothing that they do not show.
func (g *Game) Along(moves grid.Moves) *Game {
	along := &Game{record: g.record, line: g.line.clone(), weight: len(moves)}
	shared := SharedStart(moves, g.record.Moves)
	if err := along.line.branch(g.record.Moves, shared, moves[shared:]); err != nil {
		panic(err)
	}
	r := &along.record
	along.state = along.line.end
	r.Moves, r.Kept, r.Previous, r.BestBefore = slices.Clone(moves), nil, "", 0
	r.Times = g.record.timesAlong(moves).trimmed()
	r.Format = r.EarliestFormat()
	r.Cursor, r.Outcome, r.End = len(moves), outcomeOf(along.state), Outcome{}
	r.Peak, r.Earned = r.Score, min(r.Earned, along.state.Merit())
	if r.SolverMoves == 0 {
		r.Earned = along.state.Merit()
	}
	return along
}

// SharedStart counts the moves that two lines have in common before they part.
func SharedStart(one, other grid.Moves) (n int) {
	for n < min(len(one), len(other)) && one[n] == other[n] {
		n++
	}
	return n
}
