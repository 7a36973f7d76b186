package coaching

import (
	"context"
	"slices"

	"tilewise/internal/learn/puzzle"
	"tilewise/logic/review"
	"tilewise/logic/solver"
)

// Confirmed returns the puzzles that can be asked: the solver plays one of the coach's answers, and the fault
// has proven costly when played out. It fails only if ctx ends. This is no part of Find, as it takes time and
// memory that somebody who only plays should not have to spare.
func Confirmed(ctx context.Context, puzzles []puzzle.Puzzle, fourChance float64) ([]puzzle.Puzzle, error) {
	judge, champion := review.NewJudge(fourChance), solver.NewForOdds(solver.Normal, fourChance)
	confirmed := slices.DeleteFunc(slices.Clone(puzzles), func(p puzzle.Puzzle) bool {
		board := p.Board.Grid()
		choices := judge.Weigh(board)
		answers := Answers(&choices)
		isAgreed := slices.Contains(answers, champion.Choose(board).Best) &&
			!slices.Contains(answers, p.Fault)
		return !isAgreed || !judge.IsCostly(ctx, board, p.Fault)
	})
	return confirmed, ctx.Err()
}
