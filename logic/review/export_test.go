package review

import (
	"math/rand/v2"
	"testing"

	"tilewise/logic/grid"
	"tilewise/logic/internal/chance"
	"tilewise/logic/internal/wideboard"
	"tilewise/logic/play"
)

// PuzzleFinder returns the faults of a game that might be asked, and those that would be.
type PuzzleFinder func(*play.Game, *Report) (found, asked []Fault)

// Fault is a move in a position.
type Fault struct {
	Board grid.Board
	Dir   grid.Direction
}

// MeasurePuzzles is for a test outside this package, as the code that finds puzzles imports it.
func MeasurePuzzles(t *testing.T, find PuzzleFinder) {
	forEachSize(t, func(t *testing.T, size int) {
		var kept mean
		var costs faultCosts
		for _, l := range levels[size] {
			for _, style := range styles {
				player := newSubject(style.style, l.skill, size)
				for seed := range [...]int{4: *reach, 5: *reach, 6: *reach / 2}[size] {
					game := player.playGame(t, firstSeed+seed)
					found, asked := find(game, reviewOf(t, game))
					for i := range found {
						kept.addIf(i < len(asked))
					}
					for _, f := range asked {
						costs.add(f)
					}
				}
			}
		}
		kept.check(t, "puzzles that are asked", 33, 100)
		costs.check(t)
	})
}

// faultCosts holds the faults of puzzles of any source to one standard.
type faultCosts struct{ cost, better, cheap mean }

func (c *faultCosts) add(f Fault) {
	cost := costToTheEnd(f)
	c.cost.add(cost)
	c.better.addIf(cost < 0)
	c.cheap.addIf(cost < 5)
}

func (c *faultCosts) check(t *testing.T) {
	t.Helper()
	c.cost.check(t, "the fault's cost", 10, 100)
	c.better.check(t, "faults that are the better move", 0, 0.99)
	c.cheap.check(t, "faults that cost under 5", 0, 9.99)
}

// costToTheEnd has the model player play whole games, by other dice than a trial's and with no network's word.
func costToTheEnd(f Fault) float64 {
	const games = 400
	size, random := int(f.Board.Rows), rand.New(rand.NewPCG(11, 11))
	model, c := chance.NewModel(size), newStandardJudge().Weigh(f.Board)
	step := func(b wideboard.Board, goal chance.Goal) (wideboard.Board, bool) { return model.Step(b, goal, random) }
	goal := chance.GoalOf(new(wideboard.Of(&f.Board)), size)
	if c.IsJudgedByNextGoal(f.Dir) {
		goal.Tile++
	}
	afterBest := rateOf(afterMove(f.Board, c.Best), goal, games, step)
	return afterBest - rateOf(afterMove(f.Board, f.Dir), goal, games, step)
}
