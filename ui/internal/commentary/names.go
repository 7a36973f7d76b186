// Package commentary puts the coach's findings into words, for the window and the command line. It never
// says who played, so the same words serve a friend's game.
package commentary

import (
	"math"
	"strconv"

	"tilewise/internal/lesson"
	"tilewise/logic/grid"
	"tilewise/logic/review"
	"tilewise/ui/internal/words"
)

// DirectionName returns a direction in words.
func DirectionName(text *words.Catalog, dir grid.Direction) string {
	return text.Text("direction." + dir.String())
}

// GradeName returns a grade in words.
func GradeName(text *words.Catalog, grade review.Grade) string {
	return text.Text("grade." + grade.String())
}

// GradeMark returns the sign of a fault, as chess has it, or "".
func GradeMark(grade review.Grade) string {
	return map[review.Grade]string{review.Inaccuracy: "?!", review.Mistake: "?", review.Blunder: "??"}[grade]
}

// GoalName says what a chance is of.
func GoalName(text *words.Catalog, goal review.Goal) string {
	if goal.Tile == 0 {
		return text.Fill("chance.of_living", words.Args{"Count": text.Number(int64(goal.Moves))})
	}
	return text.Fill("chance.of_tile", words.Args{"Tile": words.Tile(goal.Tile)})
}

// LongGoalName is GoalName that also says whose chance it is, for a player who would doubt that it is theirs.
func LongGoalName(text *words.Catalog, goal review.Goal) string {
	if goal.Tile == 0 {
		return GoalName(text, goal)
	}
	return text.Fill("chance.of_a_good_player", words.Args{"Tile": words.Tile(goal.Tile)})
}

// ShortGoalName is GoalName for a narrow place.
func ShortGoalName(text *words.Catalog, goal review.Goal) string {
	if goal.Tile == 0 {
		return text.Fill("chance.of_living_short", words.Args{"Count": text.Number(int64(goal.Moves))})
	}
	return GoalName(text, goal)
}

// LessonName points to a lesson.
func LessonName(text *words.Catalog, taught *lesson.Lesson) string {
	return text.Fill("learn.lesson", words.Args{"Name": text.Choose(taught.Title)})
}

// Chance returns the figure for a direction. An estimate never claims that a goal is sure or hopeless.
func Chance(text *words.Catalog, c *review.Choices, dir grid.Direction) string {
	switch chance := c.Chances[dir]; {
	case chance == 100 && c.Goal.Tile != 0 && !c.Exact[dir], c.Risks[dir] == 100, !c.Legal[dir]:
		return percent(chance)
	case c.Exact[dir]:
		bound := min(99, float32(math.Floor(float64(chance))))
		return text.Fill("chance.at_least", words.Args{"Chance": percent(bound)})
	case chance < 1:
		return "<1%"
	case chance > 99:
		return ">99%"
	default:
		return percent(chance)
	}
}

// Points returns a difference of chances.
func Points(swing float32) string { return strconv.Itoa(int(rounded(swing))) }

func rounded(figure float32) float32 { return float32(math.Round(float64(figure))) }

func percent(figure float32) string { return Points(figure) + "%" }
