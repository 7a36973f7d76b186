package review

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/logic/solver"
)

// stretch is how many moves in a row a core takes, as each search leaves the next a warm cache.
const stretch = 64

// Move is the verdict on one move.
type Move struct {
	Played grid.Direction
	Choices
	// Outlook is how the game stood before the move: on 4×4 the final score to expect, and elsewhere the empty cells.
	Outlook float32
	// weight is how much a loss here counts toward accuracy.
	weight float32
}

// Grade returns the grade of the move that was played.
func (m *Move) Grade() Grade { return m.GradeOf(m.Played) }

// Report is the verdict on a game.
type Report struct {
	Moves []Move
	// Accuracy is from 0 to 100.
	Accuracy float64
}

// Run grades the moves of a 2048 game on all cores. It calls done from any of them, with each number of moves that it finishes.
func Run(ctx context.Context, game *play.Game, done func(moves int)) (*Report, error) {
	played := game.Record().Moves
	report := &Report{Moves: make([]Move, len(played))}
	var (
		workers sync.WaitGroup
		next    atomic.Int64
	)
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			judge := solver.NewForOdds(solver.Normal, game.Record().Rules.FourChance)
			for ctx.Err() == nil {
				from := int(next.Add(stretch) - stretch)
				if from >= len(played) {
					return
				}
				state, to := game.At(from), min(from+stretch, len(played))
				for i := from; i < to; i++ {
					report.Moves[i] = verdict(judge, state, played[i].Dir)
					state, _ = state.Next(played[i])
				}
				done(to - from)
			}
		})
	}
	workers.Wait()
	report.Accuracy = accuracy(report.Moves)
	return report, ctx.Err()
}

func verdict(judge *solver.Solver, state grid.State, played grid.Direction) Move {
	board := state.Board()
	advice := judge.Advise(board)
	move := Move{Played: played, Choices: Compare(&advice), Outlook: float32(state.Score() + advice.Values[advice.Best])}
	if move.weight = weightOf(&board); board.Rows > 4 {
		move.Outlook = float32(board.Count(grid.Empty))
	}
	return move
}

// Faults returns the indices of the moves that were at least so bad, in the order of play.
func (r *Report) Faults(least Grade) (indices []int) {
	for i := range r.Moves {
		if r.Moves[i].Grade() >= least {
			indices = append(indices, i)
		}
	}
	return indices
}

// Worst returns the indices of up to n moves that were inaccurate or worse, the worst first.
func (r *Report) Worst(n int) []int {
	faults := r.Faults(Inaccuracy)
	loss := func(i int) float32 { return r.Moves[i].Losses[r.Moves[i].Played] }
	slices.SortStableFunc(faults, func(a, b int) int { return cmp.Compare(loss(b), loss(a)) })
	return faults[:min(n, len(faults))]
}
