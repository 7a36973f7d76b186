// Package commentary puts the coach's findings into words, for the window and the command line. It never
// says who played, so the same words serve a friend's game.
package commentary

import (
	"math"

	"tilewise/internal/base/words"
	"tilewise/internal/learn/lesson"
	"tilewise/logic/grid"
	"tilewise/logic/review"
	"tilewise/logic/twin"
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
	if goal.Merge != 0 {
		return text.Fill("chance.of_merge", words.Args{"Tile": words.Tile(goal.Merge)})
	}
	if goal.Tile == 0 {
		return text.Fill("chance.of_living", words.Args{"Count": text.Number(int64(goal.Moves))})
	}
	return text.Fill("chance.of_tile", words.Args{"Tile": words.Tile(goal.Tile)})
}

// LongGoalName also says that the chance is a good player's, for those who would take it for their own.
func LongGoalName(text *words.Catalog, goal review.Goal) string {
	if goal.Tile == 0 {
		return GoalName(text, goal)
	}
	return text.Fill("chance.of_a_good_player", words.Args{"Tile": words.Tile(goal.Tile)})
}

// OwnChance returns the figure for a player's own chance, which is no surer than to five points.
func OwnChance(text *words.Catalog, chance twin.Chance) string {
	const step = 5
	rounded := step * float32(math.Round(float64(chance.Points)/step))
	switch {
	case chance.Points == 0:
		return percent(text, 0)
	case rounded == 0:
		return "<" + percent(text, step)
	case rounded == 100:
		return ">" + percent(text, 100-step)
	}
	return percent(text, rounded)
}

// ShortGoalName is GoalName for a narrow place.
func ShortGoalName(text *words.Catalog, goal review.Goal) string {
	if goal.Moves != 0 {
		return text.Fill("chance.of_living_short", words.Args{"Count": text.Number(int64(goal.Moves))})
	}
	return GoalName(text, goal)
}

// LessonName points to a lesson.
func LessonName(text *words.Catalog, taught *lesson.Lesson) string {
	return text.Fill("learn.lesson", words.Args{"Name": text.Text(taught.Title)})
}

// Chance returns the figure for a direction. If it makes the goal, the chance of the next goal follows.
func Chance(text *words.Catalog, c *review.Choices, dir grid.Direction) string {
	figure := c.Figure(dir)
	switch {
	case c.MakesGoal[dir]:
		return text.Fill(
			"chance.then",
			words.Args{"Chance": percent(text, 100), "Next": nextChance(text, c, dir)},
		)
	case !c.Legal[dir], c.Dangers[dir] == 100:
		return percent(text, 0)
	case c.Exact[dir] && c.Goal.Moves > 0 && c.Dangers[dir] == 0:
		return percent(text, 100)
	case c.Exact[dir] && c.Goal.Moves > 0: // To stay alive holds no tile still, so it is no bound.
		return text.Percentage(points(text, figure))
	case c.Exact[dir] && figure.Points > 0:
		return text.Fill("chance.at_least", words.Args{"Chance": text.Percentage(points(text, figure))})
	}
	return estimate(text, figure)
}

// DecidingChance returns the figure by which a move was compared with the best. If both make the goal,
// that is the chance of the next one.
func DecidingChance(text *words.Catalog, m *review.Move, dir grid.Direction) string {
	if m.IsJudgedByNextGoal(m.Played) {
		return nextChance(text, &m.Choices, dir)
	}
	return Chance(text, &m.Choices, dir)
}

func nextChance(text *words.Catalog, c *review.Choices, dir grid.Direction) string {
	if c.Risks[dir] == 100 {
		return percent(text, 0)
	}
	return estimate(text, c.NextFigure(dir))
}

// estimate writes an estimated chance, which never reads as 0% or 100%.
func estimate(text *words.Catalog, figure review.Figure) string {
	switch {
	case figure.Points == 0 && figure.HasDecimal:
		return "<" + text.Percentage(text.Decimal(0.1, 1))
	case figure.Points == 0:
		return "<" + percent(text, 1)
	case figure.Points == 100:
		return ">" + percent(text, 99)
	}
	return text.Percentage(points(text, figure))
}

// points returns a figure with no sign or unit.
func points(text *words.Catalog, figure review.Figure) string {
	decimals := 0
	if figure.HasDecimal {
		decimals = 1
	}
	return text.Decimal(float64(figure.Points), decimals)
}

// percent writes exact odds. They read as 0% or 100% only if they are exactly that.
func percent(text *words.Catalog, odds float32) string {
	switch {
	case odds > 0 && odds < 1:
		return "<" + percent(text, 1)
	case odds > 99 && odds < 100:
		return ">" + percent(text, 99)
	}
	return text.Percentage(points(text, review.Figure{Points: odds}))
}
