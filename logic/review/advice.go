package review

import (
	"cmp"
	"slices"

	"tilewise/logic/grid"
	"tilewise/logic/habit"
	"tilewise/logic/internal/chance"
	"tilewise/logic/internal/wideboard"
	"tilewise/logic/solver"
)

// The advice is the move with the highest chance. But the estimates cannot tell close moves apart, and whoever
// follows their noise for a whole game scores a sixth of what the solver does. So close moves are given one
// chance, and the solver chooses among them. The advice thus always has the best grade.

const (
	// nearTie is the lead that means nothing. For a small chance it shrinks in step.
	nearTie = 1
	// squanderedShare is how much of a small chance it is a fault to give up.
	squanderedShare = 0.4
	// solversShare is how much of its points the solver must see a move give up, for it to agree.
	solversShare = 0.05
	// leastMinded is 256: the smallest tile whose corner the solver seldom gives up for nothing.
	leastMinded = 8
)

// chooseBest takes the highest chance that is not reckless and, of equal ones, the safest. Where that leaves
// a tie, the best so far stays.
func (c *Choices) chooseBest() {
	for dir := range c.Directions {
		isBestUnfit := !c.Legal[c.Best] || c.isReckless(c.Best)
		if !c.isReckless(dir) && (isBestUnfit || c.compare(dir, c.Best) > 0) {
			c.Best = dir
		}
	}
}

// compare is positive if the first direction is the better. An estimate may be as high as what is sure, or as
// low as what is hopeless, so those are asked for apart.
func (c *Choices) compare(a, b grid.Direction) int {
	return cmp.Or(
		cmp.Compare(c.Chances[a], c.Chances[b]),
		compareTruths(c.MakesGoal[a], c.MakesGoal[b]),
		cmp.Compare(c.NextChances[a], c.NextChances[b]),
		compareTruths(c.isDoomed(b), c.isDoomed(a)),
		cmp.Compare(c.Risks[b], c.Risks[a]),
	)
}

func compareTruths(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}

// within returns the sound directions that lag the best by no more than a margin, the best among them. What is
// computed or made is known too well for any margin, and is never put level with an estimate.
func (c *Choices) within(margin float32) []grid.Direction {
	if c.Exact[c.Best] {
		margin = 0
	}
	return c.directionsWhere(func(dir grid.Direction) bool {
		isOfAKind := c.Exact[dir] == c.Exact[c.Best] && c.MakesGoal[dir] == c.MakesGoal[c.Best]
		return isOfAKind && !c.isNeedlesslyDoomed(dir) && !c.isReckless(dir) && c.lag(dir) <= margin
	})
}

// levelTies gives one chance to the moves that cannot be told from the best. Those are the near ties and, where
// it would otherwise be no fault, the solver's move with all that lie above it.
//
// The solver has that say only on 4×4 beyond 4096, where the estimates are weakest and lean on its network
// anyway. Elsewhere, to follow the estimates wins about as often, and spares its time and memory.
func (j *Judge) levelTies(board grid.Board, c *Choices) {
	if c.IsOver() {
		return
	}
	tied := c.within(nearTie * min(1, c.stood(c.Best)/smallChance))
	sound := tied
	if j.estimator.goal.Subject() == chance.Late {
		sound = c.within(leastLoss[Inaccuracy])
	}
	if len(sound) == len(tied) {
		j.level(board, c, tied)
		return
	}
	advice := j.solver.Choose(board)
	solvers := favourite(&advice, sound)
	if !slices.Contains(tied, solvers) {
		tied = c.within(c.lag(solvers))
	}
	j.level(board, c, tied)
	// Of equals, level has chosen the safest. But the death that a safer move escapes may only lie further off.
	if isAmongTheBest := c.lag(solvers) == 0; isAmongTheBest {
		c.Best = solvers
	}
}

// level gives some directions their mean chance, or as much of it as all of them can have, and chooses the
// best anew.
func (j *Judge) level(board grid.Board, c *Choices, dirs []grid.Direction) {
	if len(dirs) == 1 {
		return
	}
	chances := c.deciding(c.Best)
	var sum float64
	ceiling := float32(100)
	for _, dir := range dirs {
		sum += float64(chances[dir])
		ceiling = min(ceiling, j.ceiling(board, c, dir))
	}
	for _, dir := range dirs {
		chances[dir] = min(ceiling, float32(sum/float64(len(dirs))))
	}
	c.chooseBest()
}

// ceiling returns the most that a direction's deciding chance can be.
func (j *Judge) ceiling(board grid.Board, c *Choices, dir grid.Direction) float32 {
	if c.MakesGoal[dir] {
		return j.nextCeiling(wideboard.Of(&board), dir)
	}
	return 100 - c.Dangers[dir]
}

// equals returns the directions that the solver may choose among. No choice among them changes a grade.
func (c *Choices) equals() []grid.Direction {
	return slices.DeleteFunc(c.within(0), c.isRiskier)
}

// suspects returns the directions that give up much of a small chance, and are no fault on other grounds.
func (c *Choices) suspects() []grid.Direction {
	return c.directionsWhere(func(dir grid.Direction) bool {
		givesUpMuch := c.lag(dir) >= squanderedShare*c.stood(dir)
		return givesUpMuch && c.Loss(dir).HasDecimal && c.GradeOf(dir) == Good
	})
}

// advise has the solver choose among equals, and confirm what a move does to a small chance.
func (j *Judge) advise(board grid.Board, c *Choices) {
	equals, suspects := c.equals(), c.suspects()
	if len(equals) <= 1 && suspects == nil {
		return
	}
	advice := j.solver.Choose(board)
	c.Best = favourite(&advice, j.holdingCorner(board, equals))
	for _, dir := range suspects {
		c.Squanders[dir] = isClearlyWorse(&advice, dir, c.Best)
	}
}

// holdingCorner narrows equals to those that best hold a small tile's corner. The solver can do without it, but
// a hint must not break what the lessons teach where that gains nothing.
func (j *Judge) holdingCorner(board grid.Board, equals []grid.Direction) []grid.Direction {
	b := wideboard.Of(&board)
	if b.Reaches(leastMinded) || !b.HasTopInCorner(int(board.Rows)) {
		return equals
	}
	j.eye.Corner = habit.TopLeft // An earlier watch must not sway the advice.
	j.eye.Look(b)
	var among habit.Moves
	for _, dir := range equals {
		among = among.With(dir)
	}
	marks := j.eye.Marks(habit.Hold, among)
	return slices.Collect(marks.Best(among).Each)
}

func favourite(advice *solver.Advice, dirs []grid.Direction) grid.Direction {
	return slices.MaxFunc(dirs, func(a, b grid.Direction) int {
		return cmp.Compare(advice.Values[a], advice.Values[b])
	})
}

func isClearlyWorse(advice *solver.Advice, dir, best grid.Direction) bool {
	lead := advice.Values[best] - advice.Values[dir]
	if !advice.InPoints {
		return lead > 0 // Such values only rank the moves.
	}
	return float64(lead) > solversShare*float64(advice.Values[best])
}
