// Package coaching has the coach find the puzzles in a game, and solve them.
package coaching

import (
	"cmp"
	"context"
	"math"
	"slices"

	"tilewise/internal/learn/puzzle"
	"tilewise/logic/grid"
	"tilewise/logic/habit"
	"tilewise/logic/play"
	"tilewise/logic/review"
	"tilewise/logic/solver"
	"tilewise/logic/twenty48"
	"tilewise/logic/twin"
)

const (
	mostPerGame = 5
	// leastLoss is the chance that a fault must have cost. A risk taken in a lost game teaches nothing.
	leastLoss = 10
	// leastDirections is how many moves must be legal. With two, the answer is too easily guessed.
	leastDirections = 3
	// Faults are one incident if they lie within incidentMoves, or if only tiles below largeTile differ.
	incidentMoves, largeTile = 12, 32
)

// Find sums up the review of a game.
func Find(game *play.Game, report *review.Report) *puzzle.Findings {
	found := &puzzle.Findings{Puzzles: puzzlesOf(game, report), Costs: map[string]int{}, Home: HomeIn(game)}
	for _, index := range report.Faults(review.Inaccuracy) {
		if move := &report.Moves[index]; move.Why.Reason != "" {
			found.Costs[string(move.Why.Reason)] += int(math.Round(float64(move.ChanceLost(move.Played))))
		}
	}
	found.Habits = habitsIn(game)
	return found
}

func habitsIn(game *play.Game) map[string]int {
	if !twin.CanLearnFrom(game.Record()) {
		return nil
	}
	kept := map[string]int{}
	for h, tally := range twin.KeepingOf(game) {
		if tally.Tells() {
			kept[habit.Habit(h).String()] = int(math.Round(100 * tally.Share()))
		}
	}
	return kept
}

// fault is a puzzle with the index of its move.
type fault struct {
	puzzle.Puzzle
	index int
}

func puzzleAt(game *play.Game, report *review.Report, index int) puzzle.Puzzle {
	return puzzle.Puzzle{Board: twenty48.BoardOf(game.At(index).Board()), Fault: report.Moves[index].Played}
}

// puzzlesOf returns the worst fault of each of the worst incidents, in the order of play.
func puzzlesOf(game *play.Game, report *review.Report) (puzzles []puzzle.Puzzle) {
	var kept []fault
	for _, index := range report.Worst(len(report.Moves)) {
		move := &report.Moves[index]
		if len(kept) == mostPerGame || !isWorthAsking(move) {
			continue
		}
		f := fault{puzzleAt(game, report, index), index}
		if !slices.ContainsFunc(kept, f.sharesIncident) {
			kept = append(kept, f)
		}
	}
	if last, isFound := beginnersLastFault(game, report); isFound && !slices.Contains(kept, last) {
		kept = append(kept[:min(len(kept), mostPerGame-1)], last)
	}
	slices.SortFunc(kept, func(a, b fault) int { return cmp.Compare(a.index, b.index) })
	for _, f := range kept {
		puzzles = append(puzzles, f.Puzzle)
	}
	return puzzles
}

// beginnersLastFault returns the one that ended a lost game of small tiles. That is often the only costly move in
// it, and one of only two.
func beginnersLastFault(game *play.Game, report *review.Report) (last fault, isFound bool) {
	const beginnersTile = 512
	faults := report.Faults(review.Inaccuracy)
	if !report.IsLost() || len(faults) == 0 {
		return last, false
	}
	index := faults[len(faults)-1]
	last = fault{puzzleAt(game, report, index), index}
	return last, twenty48.TopTile(last.Board.Grid()) <= beginnersTile && report.Moves[index].Why.Reason != ""
}

// isWorthAsking leaves out a fault that the coach has no reason for, as its answer would teach nothing.
func isWorthAsking(move *review.Move) bool {
	hasChoice := len(slices.Collect(move.Directions)) >= leastDirections
	isCostly := move.ChanceLost(move.Played) >= leastLoss
	return hasChoice && isCostly && move.Why.Reason != ""
}

func (f fault) sharesIncident(other fault) bool {
	distance := max(f.index-other.index, other.index-f.index)
	return distance <= incidentMoves || f.largeTiles() == other.largeTiles()
}

func (f fault) largeTiles() grid.Board {
	board := f.Board.Grid()
	for cell, piece := range board.All {
		if twenty48.Value(piece) < largeTile {
			board.Set(cell, grid.Empty)
		}
	}
	return board
}

// HomeIn returns the home that a player kept through most of a game, or nil.
func HomeIn(game *play.Game) *puzzle.Home {
	const samples = 32
	var votes puzzle.Votes
	for i := range samples {
		position := game.At((i + 1) * len(game.Record().Moves) / samples)
		if home, found := puzzle.HomeOf(position.Board()); found {
			votes[home]++
		}
	}
	return votes.Winner(samples)
}

// WithTurningPoint adds to a game's puzzles the fault that lost it, which its player will want to try again
// even if it left only two moves to choose from.
func WithTurningPoint(puzzles []puzzle.Puzzle, game *play.Game, report *review.Report) []puzzle.Puzzle {
	turn, turned := report.TurningPoint()
	if !turned || turn.Kind != review.BadPlay {
		return puzzles
	}
	asked := puzzleAt(game, report, turn.Move)
	if slices.Contains(puzzles, asked) {
		return puzzles
	}
	return append(slices.Clip(puzzles), asked)
}

// Confirmed returns the puzzles that are fair to ask. For each, the solver must play one of the coach's
// answers, and the fault must prove costly when it is played out. It fails only if ctx ends.
//
// Find leaves this out, so that a player who never opens a puzzle pays no time or memory for it.
func Confirmed(ctx context.Context, puzzles []puzzle.Puzzle, fourChance float64) ([]puzzle.Puzzle, error) {
	judge, champion := review.NewJudge(fourChance), solver.NewForOdds(solver.Normal, fourChance)
	confirmed := slices.DeleteFunc(slices.Clone(puzzles), func(p puzzle.Puzzle) bool {
		board := p.Board.Grid()
		choices := judge.Weigh(board)
		answers := Answers(&choices)
		solverAgrees := slices.Contains(answers, champion.Choose(board).Best)
		isFault := !slices.Contains(answers, p.Fault)
		isFair := solverAgrees && isFault && judge.IsCostly(ctx, board, p.Fault)
		return !isFair
	})
	return confirmed, ctx.Err()
}
