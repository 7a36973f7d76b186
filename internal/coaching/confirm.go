package coaching

import (
	"slices"

	"tilewise/internal/puzzle"
	"tilewise/logic/review"
	"tilewise/logic/solver"
)

// Confirmed returns the puzzles in which the solver plays one of the coach's answers. Where the two disagree,
// the fault often turns out to cost nothing. This is no part of Find, as the solver takes memory that
// somebody who only plays should not have to spare.
func Confirmed(puzzles []puzzle.Puzzle, fourChance float64) []puzzle.Puzzle {
	judge, champion := review.NewJudge(fourChance), solver.NewForOdds(solver.Normal, fourChance)
	return slices.DeleteFunc(slices.Clone(puzzles), func(p puzzle.Puzzle) bool {
		board := p.Board.Grid()
		choices := judge.Weigh(board)
		return !slices.Contains(Answers(&choices), champion.Choose(board).Best)
	})
}
