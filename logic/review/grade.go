// Package review is the coach of 2048. It grades moves by the chance of the next goal that they gave up,
// says why a fault is one, and tells where a game turned.
package review

import "tilewise/logic/grid"

// Method numbers the way in which moves are judged. Accuracies of different methods cannot be compared.
const Method = 3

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

// leastLoss says where each grade begins. Any loss at all is short of the best.
var leastLoss = [...]float32{Good: 0.1, Inaccuracy: 5, Mistake: 10, Blunder: 30}

// mostKeptByAFault is a share of the chance, for a strict judge.
const mostKeptByAFault = 0.99

func gradeOfLoss(loss float32) Grade {
	grade := Best
	for grade < Blunder && loss >= leastLoss[grade+1] {
		grade++
	}
	return grade
}

// recklessRisk is how much likelier a death must be than after some other move, for nothing to excuse it.
const recklessRisk = 50

// GradeOf returns the grade of a legal direction. A needless risk of dying is a fault, however little
// chance was left to lose.
func (c *Choices) GradeOf(dir grid.Direction) Grade {
	return max(c.gradeByLoss(dir), c.gradeByRisk(dir))
}

// IsGradedByRisk reports whether a direction's grade is worse than its loss alone would make it.
func (c *Choices) IsGradedByRisk(dir grid.Direction) bool {
	return c.gradeByRisk(dir) > c.gradeByLoss(dir)
}

func (c *Choices) gradeByLoss(dir grid.Direction) Grade {
	if c.isStrict {
		if kept := c.ShareKept(dir); kept <= mostKeptByAFault {
			return max(gradeOfLoss(float32(100*(1-kept))), Inaccuracy)
		}
	}
	grade := gradeOfLoss(c.ChanceLost(dir))
	if c.Squanders[dir] {
		return max(grade, Inaccuracy)
	}
	return grade
}

func (c *Choices) gradeByRisk(dir grid.Direction) Grade {
	switch {
	case !c.isRiskier(dir):
		return Best
	case c.isReckless(dir):
		return Mistake
	}
	return Inaccuracy
}

// isRiskier reports whether a direction dies at once more often than the best, or must die soon where that
// need not.
func (c *Choices) isRiskier(dir grid.Direction) bool {
	return c.Risks[dir] > c.Risks[c.Best] || c.isNeedlesslyDoomed(dir)
}

// isReckless reports whether a direction may well die at once, or must die soon, where another need not.
// A move that only puts the same death off is no way out, and nor is one that might cost a goal that is there
// to be made.
func (c *Choices) isReckless(dir grid.Direction) bool {
	for other := range c.Directions {
		dangerSpared := c.Dangers[dir] - c.Dangers[other]
		isWayOut := dangerSpared > 0 || c.Dangers[other] == 0
		isGamble := c.Risks[dir]-c.Risks[other] >= recklessRisk && isWayOut
		isDeadEnd := c.isDoomed(dir) && dangerSpared >= recklessRisk
		if isGamble || isDeadEnd {
			return true
		}
	}
	return false
}

func (c *Choices) isDoomed(dir grid.Direction) bool { return c.Dangers[dir] == 100 }

func (c *Choices) isNeedlesslyDoomed(dir grid.Direction) bool {
	return c.isDoomed(dir) && !c.isDoomed(c.Best)
}

// IsOneOfEquals reports whether a direction and at least one other have the best grade.
func (c *Choices) IsOneOfEquals(dir grid.Direction) bool {
	isBest := func(d grid.Direction) bool { return c.GradeOf(d) == Best }
	return isBest(dir) && len(c.directionsWhere(isBest)) > 1
}

// accuracy is the square of the share that a player kept of the chance at stake. A mean loss would count
// against better players, who live to meet harder positions.
func accuracy(moves []Move) float64 {
	const leastStake = 1
	// A whole goal is at stake from the start, so that one small slip cannot ruin a quiet game's figure.
	lost, atStake := 0.0, 100.0
	for i := range moves {
		if m := &moves[i]; m.stake() >= leastStake {
			lost += float64(m.ChanceLost(m.Played))
			atStake += float64(m.stake())
		}
	}
	kept := 1 - lost/atStake
	return 100 * kept * kept
}

// stake returns what the worst direction would lose.
func (c *Choices) stake() (worst float32) {
	for dir := range c.Directions {
		worst = max(worst, c.ChanceLost(dir))
	}
	return worst
}
