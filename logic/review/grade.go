// Package review grades the moves of a 2048 game by what they gave up.
package review

import (
	"tilewise/logic/grid"
	"tilewise/logic/solver"
)

// Grade says how good a move was.
type Grade uint8

// The grades, from the best to the worst.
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

// leastLoss is where each grade begins. On 4×4 a loss is in points; the larger boards' values have about the same spread.
var leastLoss = [...]float32{Good: 200, Inaccuracy: 800, Mistake: 2500, Blunder: 8000}

// Choices is what each direction gives up against the best.
type Choices struct {
	Best   grid.Direction
	Legal  [4]bool
	Losses [4]float32
}

// Compare turns the solver's values into losses.
func Compare(advice *solver.Advice) Choices {
	c := Choices{Best: advice.Best, Legal: advice.Legal}
	for dir, value := range advice.Values {
		if advice.Legal[dir] {
			c.Losses[dir] = float32(advice.Values[advice.Best] - value)
		}
	}
	return c
}

// GradeOf returns the grade of a legal direction.
func (c *Choices) GradeOf(dir grid.Direction) Grade {
	grade := Best
	for grade < Blunder && c.Losses[dir] >= leastLoss[grade+1] {
		grade++
	}
	return grade
}

func (c *Choices) forced() bool {
	legal := 0
	for _, is := range c.Legal {
		if is {
			legal++
		}
	}
	return legal < 2
}
