package levelview

import (
	"slices"

	"tilewise/internal/base/words"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/ui/internal/games/gamematch3/candies"
)

func bare(kind match3.Kind) grid.Piece { return match3.Piece(match3.NoColour, kind) }

// goalKinds has the message and the sign of each kind of goal. A score has a flag, and a colour its candy.
var goalKinds = map[match3.GoalKind]struct {
	message string
	sign    candies.Subject
}{
	match3.ScoreGoal:  {message: "goal.score"},
	match3.ColourGoal: {message: "goal.colour"},
	match3.JellyGoal:  {"goal.jelly", candies.Subject{Jelly: 1}},
	match3.StoneGoal:  {"goal.stones", candies.Subject{Piece: bare(match3.Blocker)}},
	match3.CageGoal:   {"goal.cages", candies.Subject{Piece: bare(match3.Caged)}},
	match3.MossGoal:   {"goal.moss", candies.Subject{Piece: bare(match3.Moss)}},
	match3.FruitGoal:  {"goal.fruit", candies.Subject{Piece: bare(match3.Fruit)}},
}

// SignOf returns the picture of a goal.
func SignOf(goal match3.Goal) candies.Subject {
	if goal.Kind == match3.ColourGoal {
		return candies.Subject{Piece: match3.Piece(goal.Colour, match3.Plain)}
	}
	return goalKinds[goal.Kind].sign
}

// Serves reports whether a step counts toward a goal. hit is the piece that stood on its cell.
func Serves(goal match3.Goal, step grid.Step, hit grid.Piece) bool {
	switch goal.Kind {
	case match3.ColourGoal:
		return step.Kind.Hits() && match3.Movable(hit) && match3.ColourOf(hit) == goal.Colour
	case match3.JellyGoal:
		return step.Kind == grid.Peel
	case match3.FruitGoal:
		return step.Kind == grid.Leave
	case match3.StoneGoal, match3.CageGoal, match3.MossGoal:
		return step.Kind.Hits() && match3.KindOf(hit) == match3.KindOf(SignOf(goal).Piece)
	case match3.ScoreGoal:
	}
	return false
}

func describe(text *words.Catalog, goals []match3.Goal) (parts []string) {
	for _, goal := range goals {
		message := goalKinds[goal.Kind].message
		if goal.Kind == match3.ColourGoal {
			args := words.Args{"Count": text.Number(goal.Left), "Name": candies.ColourName(text, goal.Colour)}
			parts = append(parts, text.Fill(message, args))
		} else {
			parts = append(parts, text.Count(message, int(goal.Left)))
		}
	}
	return parts
}

// Open returns the goals that are not met yet.
func Open(goals []match3.Goal) []match3.Goal {
	return slices.DeleteFunc(slices.Clone(goals), func(goal match3.Goal) bool { return goal.Left == 0 })
}

// DescribeOpen says what is left to do.
func DescribeOpen(text *words.Catalog, goals []match3.Goal) string {
	return words.Join(describe(text, Open(goals))...)
}
