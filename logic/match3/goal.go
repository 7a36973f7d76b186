package match3

import "tilewise/logic/grid"

// GoalKind says what a goal asks for.
type GoalKind uint8

// The kinds of goal.
const (
	ScoreGoal GoalKind = iota
	ColourGoal
	JellyGoal
)

// Goal is one thing that a level asks for, and how much of it is still to do.
type Goal struct {
	Kind   GoalKind
	Colour Colour
	Left   int64
}

// Goals returns the goals of a match-3 state.
func Goals(of grid.State) []Goal {
	if s, ok := of.(*state); ok {
		return s.goals()
	}
	return nil
}

func (s *state) goals() (goals []Goal) {
	level := &s.rules.Level
	if level.Score > 0 {
		goals = append(goals, Goal{Kind: ScoreGoal, Left: max(0, level.Score-s.score)})
	}
	for i, wanted := range level.Collect {
		if wanted > 0 {
			goals = append(goals, Goal{Kind: ColourGoal, Colour: Red + Colour(i), Left: int64(max(0, wanted-s.collected[i]))})
		}
	}
	if s.hadJelly {
		goals = append(goals, Goal{Kind: JellyGoal, Left: jellyOn(&s.board)})
	}
	return goals
}

func jellyOn(b *grid.Board) (layers int64) {
	for cell := range b.All {
		layers += int64(max(0, b.Floor(cell)))
	}
	return layers
}
