package match3

import (
	"slices"

	"tilewise/logic/grid"
)

// GoalKind says what a goal asks for.
type GoalKind uint8

// The kinds of goal.
const (
	ScoreGoal GoalKind = iota
	ColourGoal
	JellyGoal
	StoneGoal
	CageGoal
	MossGoal
	FruitGoal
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
	add := func(kind GoalKind, colour Colour, wanted, done int) {
		if wanted > 0 {
			goals = append(goals, Goal{Kind: kind, Colour: colour, Left: int64(max(0, wanted-done))})
		}
	}
	for i, wanted := range level.Collect {
		add(ColourGoal, Red+Colour(i), wanted, s.done.colours[i])
	}
	if s.rules.hadJelly {
		goals = append(goals, Goal{Kind: JellyGoal, Left: jellyOn(&s.board)})
	}
	add(StoneGoal, NoColour, level.Stones, s.done.stones)
	add(CageGoal, NoColour, level.Cages, s.done.cages)
	if s.rules.hadMoss && level.Moves > 0 {
		goals = append(goals, Goal{Kind: MossGoal, Left: int64(count(&s.board, Moss))})
	}
	add(FruitGoal, NoColour, s.rules.fruitWanted(), s.done.fruit)
	return goals
}

// haul counts what has been taken off the board.
type haul struct {
	colours              [MaxColours]int
	stones, cages, fruit int
}

func (s *state) hasMetGoals() bool {
	isOpen := func(goal Goal) bool { return goal.Left > 0 }
	return s.rules.Level.Moves > 0 && !slices.ContainsFunc(s.goals(), isOpen)
}

func jellyOn(b *grid.Board) (layers int64) {
	for cell := range b.All {
		layers += int64(max(0, b.Floor(cell)))
	}
	return layers
}
