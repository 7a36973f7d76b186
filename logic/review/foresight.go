package review

import (
	"slices"

	"tilewise/internal/base/pause"
	"tilewise/logic/internal/survival"
	"tilewise/logic/internal/wideboard"
	"tilewise/logic/twenty48"
)

// aim says of a board that has moved whether a player who wants one thing has got it.
type aim func(after wideboard.Board) bool

// oddsOf returns exactly how often an aim is met within some more moves, by a player who wants nothing else.
func (j *Judge) oddsOf(isMet aim, after wideboard.Board, moves int) float32 {
	switch {
	case isMet(after):
		return 100
	case moves == 0, moves == 1 && !j.isOneMoveOff(isMet, after):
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

// isOneMoveOff reports whether a move would meet an aim if no new tile came. One that comes is only in the way,
// so this spares most of the search.
func (j *Judge) isOneMoveOff(isMet aim, after wideboard.Board) bool {
	options := j.estimator.After(after)
	return slices.ContainsFunc(options[:], isMet)
}

// average weighs a figure over the new tiles.
func (j *Judge) average(after wideboard.Board, figure func(wideboard.Board) float32) float32 {
	pause.Offer()
	var sum float64
	weights := [...]int64{j.odds.Twos(), j.odds.Fours()}
	var room [16]wideboard.Board // It spares most boards an allocation.
	spawns := j.estimator.Spawns(after, room[:0])
	for i, b := range spawns {
		sum += float64(weights[i%2]) * float64(figure(b))
	}
	return float32(sum / float64(twenty48.WholeOdds*len(spawns)/2))
}

// compareOdds finds the fewest moves in which the best move meets an aim more often by a lead. They are 0
// if it never does.
func (f *fault) compareOdds(isMet aim, lead float32) (played, better float32, moves int) {
	// The work grows with the empty cells to the power of the moves, and a larger board opens up faster.
	mostMoves := 2
	empties := max(len(f.played.empties()), len(f.better.empties()))
	if empties <= 8 {
		mostMoves++
	}
	if empties <= 4 && f.before.Rows == 4 {
		mostMoves++
	}
	for moves := 1; moves <= mostMoves; moves++ {
		better := f.judge.oddsOf(isMet, wideboard.Of(&f.better.Board), moves)
		if better < lead {
			continue
		}
		if played := f.judge.oddsOf(isMet, wideboard.Of(&f.played.Board), moves); better >= played+lead {
			return played, better, moves
		}
	}
	return 0, 0, 0
}

// nearsDeath looks as far as the two moves differ most. The first sign of danger may be a small part of it.
// It stops where the goal comes in reach, as a death after that costs nothing.
func (f *fault) nearsDeath() (Explanation, bool) {
	const clearly = 10
	why := Explanation{Reason: NearsDeath, Played: Diagram{Rings: f.played.empties()}}
	for moves := 1; moves <= survival.Horizon; moves++ {
		played, playedCounts := f.riskWithin(f.played, moves)
		better, betterCounts := f.riskWithin(f.better, moves)
		if playedCounts && betterCounts && played-better > why.Odds-why.BetterOdds {
			why.Odds, why.BetterOdds, why.Moves = played, better, moves
		}
	}
	isDeadEnd := why.Odds == 100
	return why, isDeadEnd || why.Odds >= why.BetterOdds+clearly
}

// riskWithin returns the risk that no play lasts so many moves, and whether each such death comes before the goal.
func (f *fault) riskWithin(p *push, moves int) (risk float32, isBeforeGoal bool) {
	after, goal := wideboard.Of(&p.Board), f.judge.forecasterFor(f.choices, f.dir).goal
	living := f.judge.survival.Through(after, moves)
	return riskOf(living), living == f.judge.survival.ThroughOrTo(after, moves, goal.Tile)
}

func (f *fault) staysOut() (Explanation, bool) {
	const clearly = 30
	largest := f.before.largest()
	if _, isHome := f.before.home(); isHome {
		return Explanation{}, false
	}
	isHome := func(b wideboard.Board) bool { return b.HasTopInCorner(int(f.before.Rows)) }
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
		merges := func(after wideboard.Board) bool { return after.SumAbove(tile) > larger }
		if odds, betterOdds, moves := f.compareOdds(merges, clearly); moves > 0 {
			why := f.about(KeepsApart, 1<<tile, f.better.from(f.before, pair...)...)
			why.Odds, why.BetterOdds, why.Moves = odds, betterOdds, moves
			return why, true
		}
	}
	return Explanation{}, false
}
