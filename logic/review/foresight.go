package review

import (
	"iter"

	"tilewise/logic/internal/wideboard"
)

// aim says of a board that has moved whether a player who wants one thing has got it, with so many moves left.
type aim func(after wideboard.Board, movesLeft int) bool

// oddsOf returns exactly how often an aim is met within some more moves, by a player who wants nothing else.
func (j *Judge) oddsOf(isMet aim, after wideboard.Board, moves int) float32 {
	switch {
	case isMet(after, moves):
		return 100
	case moves == 0:
		return 0
	}
	return j.average(after, func(b wideboard.Board) (best float32) {
		for _, next := range j.estimator.After(b) {
			if next != b && best < 100 {
				best = max(best, j.oddsOf(isMet, next, moves-1))
			}
		}
		return best
	})
}

// prospect is how often an aim is met within so many moves, after the played move and after the best.
type prospect struct {
	played, better float32
	moves          int
}

func (p prospect) lead() float32 { return p.better - p.played }

// prospects yields those in which the best move has some lead, the nearest first.
func (f *fault) prospects(isMet aim, lead float32) iter.Seq[prospect] {
	// The work grows with the empty cells to the power of the moves, and a larger board opens up faster.
	mostMoves := 2
	empties := max(len(f.played.empties()), len(f.better.empties()))
	if empties <= 8 {
		mostMoves++
	}
	if empties <= 4 && f.before.Rows == 4 {
		mostMoves++
	}
	return func(yield func(prospect) bool) {
		for moves := 1; moves <= mostMoves; moves++ {
			p := prospect{moves: moves, better: f.judge.oddsOf(isMet, wideboard.Of(&f.better.Board), moves)}
			if p.better < lead {
				continue
			}
			p.played = f.judge.oddsOf(isMet, wideboard.Of(&f.played.Board), moves)
			if p.better >= p.played+lead && !yield(p) {
				return
			}
		}
	}
}

// compareOdds finds the fewest moves in which the best move meets an aim more often by a lead.
func (f *fault) compareOdds(isMet aim, lead float32) (played, better float32, moves int) {
	for p := range f.prospects(isMet, lead) {
		return p.played, p.better, p.moves
	}
	return 0, 0, 0
}

// nearsDeath looks as far as the two moves differ most. The first sign of danger may be a small part of it.
func (f *fault) nearsDeath() (Explanation, bool) {
	const clearly = 10
	size := int(f.before.Rows)
	// A move fills one cell at most.
	lives := func(after wideboard.Board, movesLeft int) bool { return after.Empties(size) > movesLeft }
	var widest prospect
	for p := range f.prospects(lives, clearly) {
		if p.lead() > widest.lead() {
			widest = p
		}
	}
	why := Explanation{Reason: NearsDeath, Odds: 100 - widest.played, BetterOdds: 100 - widest.better}
	why.Moves, why.Played.Rings = widest.moves, f.played.empties()
	return why, widest.moves > 0
}

func (f *fault) staysOut() (Explanation, bool) {
	const clearly = 30
	largest := f.before.largest()
	if _, isHome := f.before.home(); isHome {
		return Explanation{}, false
	}
	isHome := func(b wideboard.Board, _ int) bool { return b.HasTopInCorner(int(f.before.Rows)) }
	why := f.about(StaysOut, f.before.tile(largest[0]), largest...)
	why.Odds, why.BetterOdds, why.Moves = f.compareOdds(isHome, clearly)
	return why, why.Moves > 0
}

// keepsApart names the largest tile of which two can soon merge far more often after the best move.
func (f *fault) keepsApart() (Explanation, bool) {
	const leastTile, clearly = 3, 30
	before, better := wideboard.Of(&f.before.Board), wideboard.Of(&f.better.Board)
	for tile := before.Top(); tile >= leastTile; tile-- {
		pair := f.better.holding(1 << tile)
		// Only a merge of two such tiles raises the sum of the larger ones.
		larger := before.SumAbove(tile)
		if len(pair) < 2 || better.SumAbove(tile) > larger {
			continue
		}
		merges := func(after wideboard.Board, _ int) bool { return after.SumAbove(tile) > larger }
		if odds, betterOdds, moves := f.compareOdds(merges, clearly); moves > 0 {
			why := f.about(KeepsApart, 1<<tile, f.better.from(f.before, pair...)...)
			why.Odds, why.BetterOdds, why.Moves = odds, betterOdds, moves
			return why, true
		}
	}
	return Explanation{}, false
}
