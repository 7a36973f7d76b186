package review

import (
	"math"

	"tilewise/logic/grid"
)

// smallChance is where whole points become too coarse: below it a move can halve the chance and lose under five.
const smallChance = 10

// Goal is what a chance is of: a tile on 4×4, and on larger boards to live for so many more moves.
type Goal struct {
	Tile  int64
	Moves int32
	// Merge is a tile that is to get its twin while the larger ones stand still. Only an Aim asks for that.
	Merge int64
}

// Next returns the goal that follows a tile.
func (g Goal) Next() Goal { return Goal{Tile: 2 * g.Tile} }

// Choices is how the directions of a position compare. Chances and risks are from 0 to 100.
type Choices struct {
	Goal Goal
	// Best is the advice.
	Best  grid.Direction
	Legal [4]bool
	// Exact marks the chances that are computed for an endgame. Those are lower bounds for perfect play.
	Exact [4]bool
	// Chances are those after each direction. They are a good but fallible player's, unless IsForPerfectPlay.
	Chances          [4]float32
	IsForPerfectPlay bool
	// MakesGoal marks the directions that make it at once. They differ only by their NextChances, which are
	// those of the goal after it.
	MakesGoal   [4]bool
	NextChances [4]float32
	// Risks are of dying at once: of having no move when the next tile has come.
	Risks [4]float32
	// Dangers are of dying soon: that no play makes the goal or lives through the next five tiles.
	// One that is too low to matter may be only an upper bound.
	Dangers [4]float32
	// Squanders marks the directions that give up much of a small chance, as the solver agrees.
	Squanders [4]bool
	// IsFine gives the exact chances a decimal.
	IsFine bool
	// isStrict grades a loss as a share of the chance, of which a hundredth is a fault.
	isStrict bool
	// Losses are what the solver sees each direction give up against Best, in points on 4×4.
	// Only Run fills them in.
	Losses [4]float32
}

// Figure is a chance, or a difference of two, as it is shown.
type Figure struct {
	Points float32
	// HasDecimal is true where all the chances of a position are small, and for a fine one.
	HasDecimal bool
}

// Chance returns that of the goal after the best move, or 0 if there is no move.
func (c *Choices) Chance() float32 { return c.Chances[c.Best] }

// Figure returns the chance of the goal after a direction, as it is shown.
func (c *Choices) Figure(dir grid.Direction) Figure { return c.figureAmong(&c.Chances, dir) }

// NextFigure is Figure for the next goal, after a direction that makes this one.
func (c *Choices) NextFigure(dir grid.Direction) Figure { return c.figureAmong(&c.NextChances, dir) }

func (c *Choices) figureAmong(chances *[4]float32, dir grid.Direction) Figure {
	best := chances[c.Best]
	if c.MakesGoal[dir] && !c.MakesGoal[c.Best] {
		return roundChance(chances[dir], false, false) // It is reckless, and so may stand above the best.
	}
	round := func(dir grid.Direction) Figure {
		return roundChance(chances[dir], best < smallChance || c.IsFine && c.Exact[dir], c.Exact[dir])
	}
	figure := round(dir)
	// Only a needless risk can stand above the best. An estimate that is rounded up would pass a bound that
	// is rounded down.
	if most := round(c.Best); most.Points < figure.Points && (chances[dir] <= best || !c.isRiskier(dir)) {
		return most
	}
	return figure
}

// roundChance rounds a lower bound down. An estimate within a step of 0 or 100 counts as that, since it is
// shown only as "under" or "over".
func roundChance(chance float32, hasDecimal, isBound bool) Figure {
	stepsInAPoint := 1.0
	if hasDecimal {
		stepsInAPoint = 10
	}
	steps := float64(chance) * stepsInAPoint
	switch {
	case isBound:
		steps = math.Floor(min(steps, 100*stepsInAPoint-1))
	case steps < 1:
		steps = 0
	case chance > 99:
		steps = 100 * stepsInAPoint
	default:
		steps = math.Round(steps)
	}
	return Figure{float32(steps / stepsInAPoint), hasDecimal}
}

// less returns how far a figure lies above another, or 0.
func (f Figure) less(other Figure) Figure {
	tenths := math.Round(10 * float64(f.Points-other.Points))
	return Figure{float32(max(0, tenths) / 10), f.HasDecimal || other.HasDecimal}
}

// IsJudgedByNextGoal reports whether a direction and the best one both make the goal.
func (c *Choices) IsJudgedByNextGoal(dir grid.Direction) bool {
	return c.MakesGoal[dir] && c.MakesGoal[c.Best]
}

// deciding returns the chances by which a direction is compared with the best.
func (c *Choices) deciding(dir grid.Direction) *[4]float32 {
	if c.IsJudgedByNextGoal(dir) {
		return &c.NextChances
	}
	return &c.Chances
}

// Loss returns what a legal direction gives up against the best. It is the difference of the two figures that
// are shown, so that those always agree with the grade.
func (c *Choices) Loss(dir grid.Direction) Figure {
	chances := c.deciding(dir)
	return c.figureAmong(chances, c.Best).less(c.figureAmong(chances, dir))
}

// ChanceLost returns the points of Loss.
func (c *Choices) ChanceLost(dir grid.Direction) float32 { return c.Loss(dir).Points }

// lag is the loss before any rounding.
func (c *Choices) lag(dir grid.Direction) float32 {
	chances := c.deciding(dir)
	return chances[c.Best] - chances[dir]
}

// ShareKept returns what a legal direction keeps of the best one's chance, from 0 to 1. A loss that is
// too small to show is none.
func (c *Choices) ShareKept(dir grid.Direction) float64 {
	if c.Chances[dir] >= c.Chance() || c.ChanceLost(dir) == 0 {
		return 1
	}
	return float64(c.Chances[dir] / c.Chance())
}

// stood returns the best move's chance, of the goal that a direction is judged by.
func (c *Choices) stood(dir grid.Direction) float32 { return c.deciding(dir)[c.Best] }

// IsForced reports whether only one direction is legal.
func (c *Choices) IsForced() bool {
	var onlyBest [4]bool
	onlyBest[c.Best] = true
	return c.Legal == onlyBest
}

// IsOver reports whether no direction is legal.
func (c *Choices) IsOver() bool { return c.Legal == [4]bool{} }

// Directions yields those that are legal.
func (c *Choices) Directions(yield func(grid.Direction) bool) {
	for dir, isLegal := range c.Legal {
		if isLegal && !yield(grid.Direction(dir)) {
			return
		}
	}
}

// directionsWhere returns the legal ones of which something holds.
func (c *Choices) directionsWhere(holds func(grid.Direction) bool) (dirs []grid.Direction) {
	for dir := range c.Directions {
		if holds(dir) {
			dirs = append(dirs, dir)
		}
	}
	return dirs
}
