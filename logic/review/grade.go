// Package review is the coach of 2048. It grades moves by the chance of the next goal that they gave up,
// says why a fault is one, and tells where a game turned.
package review

import (
	"tilewise/logic/grid"
	"tilewise/logic/solver"
)

// Method numbers the way in which moves are judged. Accuracies of different methods cannot be compared.
const Method = 2

// Grade says how good a move was.
type Grade uint8

// The grades, from the best to the worst. An inaccuracy or worse is a fault.
const (
	Best Grade = iota
	Good
	Inaccuracy
	Mistake
	Blunder
)

func (g Grade) String() string {
	return [...]string{"best", "good", "inaccuracy", "mistake", "blunder"}[g]
}

// scale says where each grade begins.
type scale [Blunder + 1]float32

var (
	byChance = scale{Good: 1, Inaccuracy: 5, Mistake: 10, Blunder: 30}
	byPoints = scale{Good: 200, Inaccuracy: 800, Mistake: 2500, Blunder: 8000}
)

func (s *scale) grade(loss float32) Grade {
	grade := Best
	for grade < Blunder && loss >= s[grade+1] {
		grade++
	}
	return grade
}

// recklessRisk is a risk of dying at once that nothing excuses while a safer move is there.
const recklessRisk = 50

// Goal is what a chance is of: a tile on 4×4, and on larger boards to live for so many more moves.
type Goal struct {
	Tile  int64
	Moves int32
}

// Choices is how the directions of a position compare. Chances and risks are from 0 to 100.
type Choices struct {
	Goal  Goal
	Best  grid.Direction
	Legal [4]bool
	// Exact marks the chances that are computed for an endgame. Those are lower bounds for perfect play.
	Exact [4]bool
	// Chances are those of a good but fallible player, after each direction.
	Chances [4]float32
	// Risks are those of having no move once the new tile has come.
	Risks [4]float32
	// Losses are what the solver sees each direction give up against Best, in points on 4×4.
	// Only Run and Compare fill them in.
	Losses [4]float32
}

// Compare turns the solver's values into losses. With no board it has no chances, so its grades go by points.
//
// Deprecated: use a Judge, whose grades are those of a review.
func Compare(advice *solver.Advice) Choices {
	c := Choices{Best: advice.Best, Legal: advice.Legal}
	c.countPoints(advice)
	return c
}

func (c *Choices) countPoints(advice *solver.Advice) {
	for dir, value := range advice.Values {
		if advice.Legal[dir] {
			c.Losses[dir] = float32(max(0, advice.Values[c.Best]-value))
		}
	}
}

// Chance returns that of the goal after the best move, or 0 if there is no move.
func (c *Choices) Chance() float32 { return c.Chances[c.Best] }

// ChanceLost returns what a legal direction gives up against the best.
func (c *Choices) ChanceLost(dir grid.Direction) float32 { return max(0, c.Chance()-c.Chances[dir]) }

// GradeOf returns the grade of a legal direction. A needless risk of dying at once is a fault, however
// little chance was left to lose.
func (c *Choices) GradeOf(dir grid.Direction) Grade {
	if c.Goal == (Goal{}) {
		return byPoints.grade(c.Losses[dir])
	}
	grade := byChance.grade(c.ChanceLost(dir))
	switch {
	case c.isReckless(dir):
		return max(grade, Mistake)
	case c.Risks[dir] > c.Risks[c.Best]:
		return max(grade, Inaccuracy)
	}
	return grade
}

func (c *Choices) isReckless(dir grid.Direction) bool {
	for other := range c.Directions {
		if c.Risks[dir]-c.Risks[other] >= recklessRisk {
			return true
		}
	}
	return false
}

// chooseBest takes the highest chance that is not reckless and, of equal ones, the safest.
func (c *Choices) chooseBest() {
	found := false
	for dir := range c.Directions {
		isHigher := c.Chances[dir] > c.Chance()
		isSafer := c.Chances[dir] == c.Chance() && c.Risks[dir] < c.Risks[c.Best]
		if !c.isReckless(dir) && (!found || isHigher || isSafer) {
			c.Best, found = dir, true
		}
	}
}

// IsForced reports whether only one direction is legal.
func (c *Choices) IsForced() bool {
	var onlyBest [4]bool
	onlyBest[c.Best] = true
	return c.Legal == onlyBest
}

// Directions yields those that are legal.
func (c *Choices) Directions(yield func(grid.Direction) bool) {
	for dir, isLegal := range c.Legal {
		if isLegal && !yield(grid.Direction(dir)) {
			return
		}
	}
}
