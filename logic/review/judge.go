package review

import (
	"slices"

	"tilewise/logic/grid"
	"tilewise/logic/habit"
	"tilewise/logic/internal/chance"
	"tilewise/logic/internal/endgame"
	"tilewise/logic/internal/likeness"
	"tilewise/logic/internal/survival"
	"tilewise/logic/internal/wideboard"
	"tilewise/logic/solver"
	"tilewise/logic/twenty48"
)

// Judge weighs the positions of 2048. It is for one goroutine. The first position of a kind loads a
// network or computes an endgame, which takes a moment.
type Judge struct {
	// Aim is what the chances are of, wherever it can be. IsFine is that of its Choices.
	Aim    Aim
	IsFine bool

	isStrict bool
	odds     twenty48.Odds
	// estimator is for the goal of the position that was weighed last. beyond is for the goal after some
	// position's, or nil.
	estimator, beyond *forecaster
	survival          *survival.Search
	eye               *habit.Eye[wideboard.Board]
	solver            *solver.Solver
	// mender plays out the moves after which a formation must be let go.
	mender   solverPlayer
	endgames endgame.Reader
	likeness likeness.Reader
	// finishes says of each chain of large tiles that was met whether it will merge.
	finishes map[wideboard.Board]bool
}

// NewJudge returns a judge for games in which a new tile is a 4 with a chance from 0 to 1.
func NewJudge(fourChance float64) *Judge {
	odds := twenty48.OddsOf(fourChance)
	return &Judge{
		odds:     odds,
		solver:   solver.NewForOdds(solver.Normal, fourChance),
		mender:   solverPlayer{solver.NewForOdds(solver.Fast, fourChance), odds},
		endgames: endgame.Reader{Shelf: &endgame.Shared, Odds: odds},
		finishes: map[wideboard.Board]bool{},
	}
}

// NewStrictJudge is for drills. It grades by the share of the chance that is lost, and asks the tables from 4096 on.
func NewStrictJudge(fourChance float64) *Judge {
	j := NewJudge(fourChance)
	j.IsFine, j.isStrict = true, true
	return j
}

func goalFor(board *grid.Board) chance.Goal {
	return chance.GoalOf(new(wideboard.Of(board)), int(board.Rows))
}

// GoalOf returns the next goal of a position.
func GoalOf(board grid.Board) Goal {
	goal := goalFor(&board)
	return Goal{Tile: twenty48.Value(grid.Piece(goal.Tile)), Moves: int32(goal.Moves)}
}

// Weigh returns the chance of the next goal after each direction, and the move to play. Whatever advises a
// player asks this, so a position has the same advice wherever it is met.
func (j *Judge) Weigh(board grid.Board) Choices {
	c := j.Estimate(board)
	j.advise(board, &c)
	return c
}

// Estimate returns the chances that Weigh does, but is quicker, and asks the solver only on 4×4 beyond 4096.
// Its Best is any of the moves that share the highest chance, and nothing yet Squanders.
func (j *Judge) Estimate(board grid.Board) Choices { return j.estimate(board, j.judgeEndgame) }

func (j *Judge) estimate(board grid.Board, correct func(*grid.Board, *Choices)) Choices {
	b, c := wideboard.Of(&board), Choices{Goal: GoalOf(board), IsFine: j.IsFine, isStrict: j.isStrict}
	j.aimAt(goalFor(&board))
	j.survey(b, &c)
	if j.Aim.GoalOn(board) == c.Goal {
		c.Chances = j.estimator.chances(b, slices.Collect(c.Directions))
		correct(&board, &c)
		j.holdToSurvival(b, &c)
		j.estimateNextGoal(b, &c)
	} else {
		j.takeAim(&board, &c)
	}
	c.chooseBest()
	j.levelTies(board, &c)
	return c
}

func (j *Judge) aimAt(goal chance.Goal) {
	if j.estimator == nil || j.estimator.Size != goal.Size {
		j.survival, j.eye = survival.New(goal.Size, j.odds), habit.NewEye(goal.Size)
		j.eye.Odds = j.odds
	}
	if j.estimator == nil || j.estimator.goal != goal {
		j.estimator = newForecaster(goal, j.odds)
	}
}

// forecasterFor returns that of the goal which a direction is judged by, on the board that was weighed last.
func (j *Judge) forecasterFor(c *Choices, dir grid.Direction) *forecaster {
	if c.IsJudgedByNextGoal(dir) {
		return j.beyond
	}
	return j.estimator
}

// survey fills in what one move and one new tile show.
func (j *Judge) survey(b wideboard.Board, c *Choices) {
	for dir, after := range j.estimator.After(b) {
		if after != b {
			c.Legal[dir] = true
			c.MakesGoal[dir] = j.estimator.goal.IsReached(&after)
			c.Risks[dir] = riskOf(j.survival.Through(after, 1))
		}
	}
}

func riskOf(living survival.Chance) float32 { return float32(100 * (survival.Sure - living).Share()) }

// holdToSurvival lowers each chance that is above the exact one of getting through the next few tiles. The
// network overrates wrecks that it has seldom met, and a table sees no further than its merge.
func (j *Judge) holdToSurvival(b wideboard.Board, c *Choices) {
	const tableError = 0.01
	options := j.estimator.After(b)
	for dir := range c.Directions {
		c.Dangers[dir] = j.danger(options[dir], c, dir)
		if most := 100 - c.Dangers[dir]; c.Chances[dir] > most {
			c.Exact[dir] = c.Exact[dir] && c.Chances[dir] < most+tableError
			c.Chances[dir] = most
		}
	}
}

// danger settles for a bound where that is too low to bear on any chance or grade. It often is in a late game,
// whose chances are low and whose boards are costly to search.
func (j *Judge) danger(after wideboard.Board, c *Choices, dir grid.Direction) float32 {
	bound := riskOf(j.survival.AllTwos())
	mostWhenLevelled := c.Chances[dir] + leastLoss[Inaccuracy]
	wouldDo := bound < recklessRisk && mostWhenLevelled < 100-bound && c.MakesGoal == [4]bool{}
	if wouldDo && j.survival.IsSafeFromTwos(after) {
		return bound
	}
	return riskOf(j.survival.ThroughOrTo(after, survival.Horizon, j.estimator.goal.Tile))
}

// estimateNextGoal tells apart the directions that make the goal.
func (j *Judge) estimateNextGoal(b wideboard.Board, c *Choices) {
	winners := c.directionsWhere(func(dir grid.Direction) bool { return c.MakesGoal[dir] })
	if winners == nil {
		return
	}
	next := j.estimator.goal
	next.Tile++
	if j.beyond == nil || j.beyond.goal != next {
		j.beyond = newForecaster(next, j.odds)
	}
	c.NextChances = j.beyond.chances(b, winners)
	for _, dir := range winners {
		c.NextChances[dir] = min(c.NextChances[dir], j.nextCeiling(b, dir))
	}
}

// nextCeiling returns the most that the chance of the next goal can be, after a direction that makes this one.
func (j *Judge) nextCeiling(b wideboard.Board, dir grid.Direction) float32 {
	after := j.estimator.After(b)[dir]
	return 100 - riskOf(j.survival.ThroughOrTo(after, survival.Horizon, j.beyond.goal.Tile))
}
