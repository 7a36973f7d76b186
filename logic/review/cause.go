package review

import (
	"cmp"
	"context"
	"slices"

	"tilewise/logic/grid"
	"tilewise/logic/habit"
	"tilewise/logic/play"
	"tilewise/logic/twenty48"
	"tilewise/logic/twin"
)

// The judge's chances are those of a player who would mend almost any board, so by them most games are lost in
// their last few moves. The cause is found by the player's twin instead. It is the first setback that left the
// twin much less likely to last, and from which the game did not recover.

const (
	// A cause is looked for in the last causeMoves, among mostSuspects.
	causeMoves, mostSuspects = 200, 20
	// leastCause is how many games in a hundred it must cost the twin. A lost corner need cost only half of that,
	// as a twin wins one back more easily than its player does.
	leastCause = 16
	// All suspects are tried for quickGames from each side, and those that stand out for sureGames.
	quickGames, sureGames = 48, 256
)

// suspect is a setback, with how often the twin lasts without it and how much less with it.
type suspect struct {
	Moment
	without, with twin.Start
	isLostCorner  bool
	stood, cost   float32
}

func (s suspect) weight() float32 {
	if s.isLostCorner {
		return 2 * s.cost
	}
	return s.cost
}

// inquest looks for the cause of a lost game.
type inquest struct {
	report *Report
	game   *play.Game
	player *twin.Twin
}

// findCause returns false where no one move lost the game.
func (q inquest) findCause(ctx context.Context) (Moment, bool) {
	suspects := q.try(ctx, q.suspects(), quickGames, leastCause/3)
	suspects = q.unmended(ctx, q.try(ctx, suspects, sureGames, leastCause))
	if len(suspects) == 0 {
		return Moment{}, false
	}
	first := suspects[0]
	outweighs := func(s suspect) bool { return s.isLostCorner && s.weight() >= first.weight() }
	return suspects[max(0, slices.IndexFunc(suspects, outweighs))].Moment, true
}

// suspects returns the lost corners and the weightiest setbacks, in the order of play.
func (q inquest) suspects() (suspects []suspect) {
	first := max(0, len(q.report.Moves)-causeMoves)
	lostCorners := q.lostCorners(first)
	for i, m := range slices.Concat(lostCorners, q.report.setbacks()) {
		isListed := slices.ContainsFunc(suspects, func(s suspect) bool { return s.Move == m.Move })
		if m.Move >= first && !isListed && len(suspects) < mostSuspects {
			s := q.suspect(m)
			s.isLostCorner = i < len(lostCorners)
			suspects = append(suspects, s)
		}
	}
	slices.SortFunc(suspects, func(a, b suspect) int { return cmp.Compare(a.Move, b.Move) })
	return suspects
}

func (q inquest) suspect(m Moment) suspect {
	s := suspect{Moment: m, without: q.start(m.Move, q.report.Moves[m.Move].Best), with: q.played(m.Move)}
	if m.Kind == BadLuck {
		s.without, s.with = s.with, q.start(m.Move+1, q.report.At(m.Move+1).Best)
	}
	return s
}

func (q inquest) start(move int, dir grid.Direction) twin.Start {
	return twin.Start{Board: q.game.At(move).Board(), Dir: dir}
}

func (q inquest) played(move int) twin.Start { return q.start(move, q.report.Moves[move].Played) }

// lostCorners returns the moves that let the largest tile out of a corner, where the best move would not have.
// The judge often thinks little of that. A tile that was mostly out until then had no corner to lose.
func (q inquest) lostCorners(first int) (moments []Moment) {
	const lately = 30
	for i := first; i < len(q.report.Moves); i++ {
		m := &q.report.Moves[i]
		if losesCorner(q.game.At(i).Board(), m.Played, m.Best) && q.isMostlyHome(max(0, i-lately), i+1) {
			moments = append(moments, Moment{Move: i, Kind: BadPlay, Swing: m.ChanceLost(m.Played)})
		}
	}
	return moments
}

// isMostlyHome reports whether the largest tile was in a corner in most positions of a stretch.
func (q inquest) isMostlyHome(from, to int) bool {
	var home int
	for i := from; i < to; i++ {
		if twenty48.HasTopInCorner(q.game.At(i).Board()) {
			home++
		}
	}
	return 2*home > to-from
}

// try returns the suspects that cost the twin at least so much.
func (q inquest) try(ctx context.Context, suspects []suspect, games int, least float32) []suspect {
	var starts []twin.Start
	for _, s := range suspects {
		starts = append(starts, s.without, s.with)
	}
	lasting := q.player.Lasting(ctx, starts, games)
	for i := range suspects {
		suspects[i].stood, suspects[i].cost = lasting[2*i], lasting[2*i]-lasting[2*i+1]
	}
	return slices.DeleteFunc(suspects, func(s suspect) bool { return s.weight() < least })
}

// unmended returns the suspects after which the game never stood as well again. A tile that stayed out of its
// corner was not mended, whatever the twin makes of it.
func (q inquest) unmended(ctx context.Context, suspects []suspect) []suspect {
	// The highest of many single looks would be mostly luck, so it takes the mean of a few.
	const stride, looks = 6, 3
	if len(suspects) == 0 {
		return nil
	}
	var starts []twin.Start
	end := len(q.report.Moves)
	for move := end - 1; move > suspects[0].Move; move -= stride {
		starts = append(starts, q.played(move))
	}
	lasting := q.player.Lasting(ctx, starts, quickGames)
	return slices.DeleteFunc(suspects, func(s suspect) bool {
		if s.isLostCorner && !q.isMostlyHome(s.Move+1, end) {
			return false
		}
		if !s.isLostCorner && q.chartRisesAfter(s.Move) {
			return true
		}
		var highest float32
		since := lasting[:(end-s.Move+stride-2)/stride]
		for ; len(since) >= looks; since = since[1:] {
			highest = max(highest, (since[0]+since[1]+since[2])/looks)
		}
		return highest >= s.stood
	})
}

// chartRisesAfter reports whether the player can see the game get better after a move. A chance rises as its tile
// comes near, even on a board that will not last.
func (q inquest) chartRisesAfter(move int) bool {
	const plainly = 15
	stood := q.report.Own[move]
	return slices.ContainsFunc(q.report.Own[move:], func(later twin.Chance) bool {
		return later.Tile > stood.Tile || later.Points >= stood.Points+plainly
	})
}

// explain gives a cause that is no fault to the judge its reason, which can only be the corner.
func (q inquest) explain(cause Moment) {
	if m := &q.report.Moves[cause.Move]; cause.Kind == BadPlay && m.Why == nil {
		board, fourChance := q.game.At(cause.Move).Board(), q.game.Record().Rules.FourChance
		m.Why = new(ExplainBreach(board, fourChance, habit.Hold, m.Played, m.Best))
	}
}
