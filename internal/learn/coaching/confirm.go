package coaching

import (
	"context"
	"slices"

	"tilewise/internal/learn/puzzle"
	"tilewise/logic/review"
	"tilewise/logic/solver"
)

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
