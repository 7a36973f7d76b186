package review

import (
	"tilewise/logic/grid"
	"tilewise/logic/internal/endgame"
	"tilewise/logic/internal/survival"
	"tilewise/logic/internal/wideboard"
	"tilewise/logic/twenty48"
)

// Aim is what a player can ask the chances of. Its zero value is the coach's own goal.
type Aim struct {
	// goal is to live for some moves, or else to make a merge in a formation.
	goal      Goal
	formation endgame.Formation
	// shape is "" for a formation whose table is computed.
	shape endgame.Shape
}

// AimsOn returns those of a position: the coach's own, each merge that a table knows, and to stay alive.
func AimsOn(board grid.Board, fourChance float64) []Aim {
	aims := []Aim{{}}
	mergeIn := func(p endgame.Position, shape endgame.Shape) Aim {
		return Aim{Goal{Merge: twenty48.Value(grid.Piece(p.Target()))}, p.Formation, shape}
	}
	if p, shape, isFound := endgame.FindWide(&board); isFound && fourChance == twenty48.StandardFourChance {
		aims = append(aims, mergeIn(p, shape))
	}
	if p, isFound := endgame.Find(&board); isFound {
		aims = append(aims, mergeIn(p, ""))
	}
	return append(aims, Aim{goal: Goal{Moves: survival.Horizon}})
}

// GoalOn returns what its chances are of. Once a formation is gone, that is the coach's own goal again.
func (a Aim) GoalOn(board grid.Board) Goal {
	if _, isHeld := a.formation.On(&board); a.goal.Moves > 0 || isHeld {
		return a.goal
	}
	return GoalOf(board)
}

// takeAim puts the chances of the judge's aim in place of those of its own goal.
func (j *Judge) takeAim(board *grid.Board, c *Choices) {
	c.Goal, c.IsForPerfectPlay = j.Aim.goal, true
	c.MakesGoal, c.Chances = [4]bool{}, [4]float32{}
	position, isMerge := j.Aim.formation.On(board)
	if isMerge {
		table := j.tableFor(&position, j.Aim.shape)
		for dir := range c.Directions {
			c.Chances[dir], c.Exact[dir] = percentOf(table.Of[dir]), j.Aim.shape == "" && table.Known[dir]
		}
		return
	}
	for dir, after := range j.estimator.After(wideboard.Of(board)) {
		if c.Legal[dir] {
			c.Dangers[dir] = riskOf(j.survival.Through(after, survival.Horizon))
			c.Chances[dir], c.Exact[dir] = 100-c.Dangers[dir], true
		}
	}
}

func (j *Judge) tableFor(position *endgame.Position, shape endgame.Shape) endgame.Chances {
	if shape == "" {
		return j.endgames.Chances(position)
	}
	return j.likeness.Chances(position, shape)
}

// EndgameAim returns the aim with which to drill a position, if a table knows it and it is not hopeless. That is the
// coach's own if a merge leads on to its goal.
func (j *Judge) EndgameAim(board grid.Board) (aim Aim, isKnown bool) {
	j.aimAt(goalFor(&board))
	for _, merge := range AimsOn(board, j.odds.FourChance()) {
		position, isMerge := merge.formation.On(&board)
		if !isMerge || new(j.tableFor(&position, merge.shape)).Best() == 0 {
			continue
		}
		if j.mergeMakesGoal(&board, &position) {
			return Aim{}, true
		}
		if !isKnown {
			aim, isKnown = merge, true
		}
	}
	return aim, isKnown
}
