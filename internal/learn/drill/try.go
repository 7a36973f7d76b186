package drill

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"tilewise/internal/learn/puzzle"
	"tilewise/internal/learn/sandbox"
	"tilewise/logic/grid"
	"tilewise/logic/review"
	"tilewise/logic/twenty48"
)

// Outcome is how a try stands.
type Outcome uint8

// The outcomes. Broken is for a drill of one merge, whose large tiles must stand still.
const (
	Open Outcome = iota
	Won
	Stuck
	Broken
	GivenUp
)

// mostCostly is how many moves become puzzles.
const mostCostly = 3

// Costly is a move that gave up some of the chance.
type Costly struct {
	puzzle.Puzzle
	// Number counts from 1.
	Number int
	Points float32
}

// Try is one go at a drill. Its moves are made at once, and weighed later.
type Try struct {
	*Drill
	Board grid.Board
	Moves int
	// Best is the chance of best play from its start, from 0 to 100. It is 0 until a Weigher has given it.
	Best float32
	// Kept is the share of that which its moves have kept, whatever the tiles did.
	Kept float64
	// Costliest has the worst first.
	Costliest []Costly

	isGivenUp bool
}

// Begin sets a try up in a player's home.
func (d *Drill) Begin(home puzzle.Home, random *rand.Rand) *Try {
	return &Try{Drill: d, Board: d.start(home, random), Kept: 1}
}

// Outcome says whether the try has ended, and how.
func (t *Try) Outcome() Outcome {
	goal := t.Goal()
	tile := cmp.Or(goal.Tile, 2*goal.Merge)
	switch {
	case twenty48.SumFrom(t.Board, tile) > twenty48.SumFrom(t.Drill.Board, tile):
		return Won
	case twenty48.BoardOf(t.Board).Over():
		return Stuck
	case t.aim.GoalOn(t.Board) != goal:
		return Broken
	case t.isGivenUp:
		return GivenUp
	}
	return Open
}

// GiveUp ends it as a loss. To drop it would flatter the player's rate.
func (t *Try) GiveUp() { t.isGivenUp = true }

// Move returns nil if no tile can go that way, or the try has ended.
func (t *Try) Move(dir grid.Direction, random *rand.Rand) *grid.Transition {
	box := sandbox.New(puzzle.Rules(t.Board, FourChance), t.Board, random)
	if t.Outcome() != Open || !box.Move(dir, true) {
		return nil
	}
	t.Board = box.Now().Board()
	t.Moves++
	return box.Now().Transition
}

// Weighed is the verdict on a move of a try.
type Weighed struct {
	review.Move
	// Position is that before the move, and Number counts from 1.
	Position grid.Board
	Number   int
	// IsPuzzle is true of a fault that would be one in a puzzle too, which asks for the coach's own goal.
	IsPuzzle bool
}

// Weigher judges the moves of one drill. It is for one goroutine at a time.
type Weigher struct{ judge, ofPuzzles *review.Judge }

// NewWeigher returns one that has worked nothing out yet.
func (d *Drill) NewWeigher() *Weigher {
	w := &Weigher{review.NewStrictJudge(FourChance), review.NewStrictJudge(FourChance)}
	w.judge.Aim = d.aim
	return w
}

// Chance returns that of best play, from 0 to 100. The first may have to compute a table.
func (w *Weigher) Chance(board grid.Board) float32 { return new(w.judge.Estimate(board)).Chance() }

// Weigh judges a legal move.
func (w *Weigher) Weigh(board grid.Board, played grid.Direction, number int) *Weighed {
	weighed := &Weighed{Move: w.judge.Verdict(board, played), Position: board, Number: number}
	weighed.IsPuzzle = weighed.Why != nil
	if weighed.IsPuzzle && weighed.Goal.Merge != 0 {
		weighed.IsPuzzle = w.ofPuzzles.Verdict(board, played).Why != nil
	}
	return weighed
}

// IsHopeless reports whether a chance is too small for the moves to count. What a player does with a lost game says
// little, and the figures are at their roughest there.
func (t *Try) IsHopeless(chance float32) bool {
	const hopelessShare = 0.05
	return chance < hopelessShare*t.Best
}

// Count takes the verdicts, in the order of their moves.
func (t *Try) Count(move *Weighed) {
	if t.IsHopeless(move.Chance()) {
		return
	}
	t.Kept *= move.ShareKept(move.Played)
	if points := move.ChanceLost(move.Played); move.IsPuzzle && points > 0 {
		fault := puzzle.Puzzle{Board: twenty48.BoardOf(move.Position), Fault: move.Played}
		t.Costliest = append(t.Costliest, Costly{fault, move.Number, points})
		slices.SortStableFunc(t.Costliest, func(a, b Costly) int { return cmp.Compare(b.Points, a.Points) })
		t.Costliest = t.Costliest[:min(mostCostly, len(t.Costliest))]
	}
}

// Puzzles returns the costliest moves as such.
func (t *Try) Puzzles() puzzle.Set {
	set := puzzle.Set{FourChance: FourChance, IsOwn: true}
	for _, costly := range t.Costliest {
		set.Puzzles = append(set.Puzzles, costly.Puzzle)
	}
	return set
}
