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
	"tilewise/logic/twenty48"
	"tilewise/logic/twin"
)

// stretch is how many moves in a row a core takes, as each search leaves the next a warm cache.
const stretch = 64

// Move is the verdict on one move.
type Move struct {
	Played grid.Direction
	Choices
	// Why is nil unless the move was a fault.
	Why *Explanation
}

// Grade returns the grade of the move that was played.
func (m *Move) Grade() Grade { return m.GradeOf(m.Played) }

// Report is the verdict on a game.
type Report struct {
	Moves []Move
	// End is the position after the last move.
	End Choices
	// TopTile is the largest tile there.
	TopTile int64
	// Accuracy is from 0 to 100.
	Accuracy float64
	// Moments are the few that tell the game, in the order of play.
	Moments []Moment
	// Haste is nil unless the worst moves came much faster than the others.
	Haste *Haste
	// Own has the player's own chance in each position, the last included. Only For fills it in.
	Own []twin.Chance
}

// Coach reviews a 2048 game on all cores. It calls done from any of them, with each number of moves that
// it finishes. Where a move was one of the best, the solver is not asked which of those it likes.
func Coach(ctx context.Context, game *play.Game, done func(moves int)) (*Report, error) {
	return run(ctx, game, done, runtime.GOMAXPROCS(0), (*Judge).quickVerdict)
}

// Sketch is for a review that nobody waits for or reads, of which only the accuracy and the findings are kept.
// It goes by Estimate alone, takes one core, and rests for as long as done does not return.
func Sketch(ctx context.Context, game *play.Game, done func(moves int)) (*Report, error) {
	return run(ctx, game, done, 1, (*Judge).roughVerdict)
}

// Run is Coach with the advice for every move, and has the solver count each loss in points as well.
func Run(ctx context.Context, game *play.Game, done func(moves int)) (*Report, error) {
	return run(ctx, game, done, runtime.GOMAXPROCS(0), (*Judge).verdictWithPoints)
}

// judging is a way to come to the verdict on a move.
type judging func(*Judge, grid.Board, grid.Direction) Move

func run(ctx context.Context, game *play.Game, done func(int), cores int, verdict judging) (*Report, error) {
	played, fourChance := game.Record().Moves, game.Record().Rules.FourChance
	report := &Report{Moves: make([]Move, len(played))}
	var (
		workers sync.WaitGroup
		next    atomic.Int64
	)
	for range cores {
		workers.Go(func() {
			judge := NewJudge(fourChance)
			for ctx.Err() == nil {
				from := int(next.Add(stretch) - stretch)
				if from >= len(played) {
					return
				}
				state, to := game.At(from), min(from+stretch, len(played))
				for i := from; i < to && ctx.Err() == nil; i++ {
					report.Moves[i] = verdict(judge, state.Board(), played[i].Dir)
					state, _ = state.Next(played[i])
				}
				done(to - from)
			}
		})
	}
	workers.Wait()
	if ctx.Err() != nil {
		return report, ctx.Err()
	}
	end := game.At(len(played)).Board()
	report.End, report.TopTile = NewJudge(fourChance).Estimate(end), twenty48.TopTile(end)
	report.Accuracy = accuracy(report.Moves)
	report.Moments = report.findMoments()
	report.Haste = report.findHaste(game.Record().Times)
	return report, nil
}

// Verdict judges a legal move, and explains it if it is a fault.
func (j *Judge) Verdict(board grid.Board, played grid.Direction) Move {
	return j.verdictBy(j.Weigh(board), board, played)
}

func (j *Judge) verdictBy(c Choices, board grid.Board, played grid.Direction) Move {
	move := Move{Played: played, Choices: c}
	if move.Grade() >= Inaccuracy {
		move.Why = new(j.explain(board, &move.Choices, played))
	}
	return move
}

// quickVerdict has the chances and grades that Verdict has. To choose among equals at each move would take
// as long again as the whole review of a larger board.
func (j *Judge) quickVerdict(board grid.Board, played grid.Direction) Move {
	c := j.Estimate(board)
	if c.GradeOf(played) != Best || c.suspects() != nil {
		j.advise(board, &c)
	}
	return j.verdictBy(c, board, played)
}

func (j *Judge) roughVerdict(board grid.Board, played grid.Direction) Move {
	return j.verdictBy(j.Estimate(board), board, played)
}

func (j *Judge) verdictWithPoints(board grid.Board, played grid.Direction) Move {
	move := j.Verdict(board, played)
	advice := j.solver.Advise(board)
	for dir := range move.Directions {
		move.Losses[dir] = float32(max(0, advice.Values[move.Best]-advice.Values[dir]))
	}
	return move
}

// At returns the choices in the position after so many moves.
func (r *Report) At(moves int) *Choices {
	if moves == len(r.Moves) {
		return &r.End
	}
	return &r.Moves[moves].Choices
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
	slices.SortStableFunc(faults, func(a, b int) int { return r.Moves[b].compareFault(&r.Moves[a]) })
	return faults[:min(n, len(faults))]
}

// compareFault is positive if the move was worse than another.
func (m *Move) compareFault(other *Move) int {
	return cmp.Or(
		cmp.Compare(m.Grade(), other.Grade()),
		cmp.Compare(m.ChanceLost(m.Played), other.ChanceLost(other.Played)),
	)
}
