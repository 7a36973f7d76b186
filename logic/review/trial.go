package review

import (
	"context"
	"math"
	"math/rand/v2"

	"tilewise/internal/base/pause"
	"tilewise/logic/grid"
	"tilewise/logic/internal/chance"
	"tilewise/logic/internal/wideboard"
	"tilewise/logic/solver"
	"tilewise/logic/twenty48"
)

const (
	// A trial is looked at after firstGames from each move, and each time that they have doubled.
	firstGames, mostGames = 32, 512
	// trialMoves is how far a game toward a tile is played. By then a fault has been paid for or mended, and the
	// network says the rest with far less noise and work than playing on would.
	trialMoves = 300
	// trialConfidence is by how many standard errors a cost must be proven.
	trialConfidence = 2
)

// IsCostly has the model player play on from a legal direction and from the best one, and reports whether
// that proves the direction to cost at least what an inaccuracy does. The estimates that stand out most are
// the likeliest to be wrong. It takes a fifth of a second or so, always has the same dice, and is false once
// ctx has ended.
func (j *Judge) IsCostly(ctx context.Context, board grid.Board, dir grid.Direction) bool {
	c := j.Weigh(board)
	model := chance.NewModel(j.estimator.Size)
	model.Odds = j.odds
	t := trial{j.forecasterFor(&c, dir), model, rand.New(rand.NewPCG(1, 1))}
	options, least := t.After(wideboard.Of(&board)), float64(leastLoss[Inaccuracy])
	var cost tally
	for games := firstGames; games <= mostGames; games *= 2 {
		for cost.count < games {
			if ctx.Err() != nil {
				return false
			}
			cost.add(t.play(options[c.Best], trialMoves) - t.play(options[dir], trialMoves))
		}
		switch {
		case cost.mean()-trialConfidence*cost.standardError() >= least:
			return true
		case cost.mean()+cost.standardError() < least:
			return false
		}
	}
	return false
}

type trial struct {
	*forecaster
	player trialPlayer
	random *rand.Rand
}

// trialPlayer gives a board that has moved its new tile, and returns it after the next move if there is one.
type trialPlayer interface {
	Step(after wideboard.Board, goal chance.Goal, random *rand.Rand) (wideboard.Board, bool)
}

// solverPlayer lets a solver play a trial.
type solverPlayer struct {
	solver *solver.Solver
	odds   twenty48.Odds
}

func (p solverPlayer) Step(b wideboard.Board, goal chance.Goal, random *rand.Rand) (wideboard.Board, bool) {
	pause.Offer()
	b.Spawn(goal.Size, p.odds, random)
	advice, rules := p.solver.Choose(b.Grid(goal.Size)), wideboard.Rules{Size: goal.Size}
	return rules.After(b)[advice.Best], advice.Live
}

// play returns the chance of the goal, from 0 to 100, that is left after one game from a board that has moved.
// The network gives that of a game which is still open after so many moves.
func (t *trial) play(after wideboard.Board, moves int) float64 {
	goal := t.goal
	for move := 0; !goal.IsReached(&after); move++ {
		if move == moves {
			return 100 * float64(t.Value(after)) / sure
		}
		next, isAlive := t.player.Step(after, goal, t.random)
		if !isAlive {
			return 0
		}
		after, goal = next, goal.Later()
	}
	return 100
}

// tally sums up a sample.
type tally struct {
	sum, squares float64
	count        int
}

func (t *tally) add(figure float64) {
	t.sum += figure
	t.squares += figure * figure
	t.count++
}

func (t *tally) mean() float64 { return t.sum / float64(t.count) }

func (t *tally) standardError() float64 {
	variance := max(0, t.squares/float64(t.count)-t.mean()*t.mean())
	return math.Sqrt(variance / float64(t.count))
}
