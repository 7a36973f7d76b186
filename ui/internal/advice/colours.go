// Package advice shows the solver's verdict on the four directions, in a game and in a review.
package advice

import (
	"image/color"

	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/logic/review"
	"tilewise/theme"
	"tilewise/ui/internal/words"
)

// gradeHues are those of the candies, which every theme keeps apart.
var gradeHues = map[review.Grade]match3.Colour{
	review.Best:       match3.Green,
	review.Good:       match3.Blue,
	review.Inaccuracy: match3.Yellow,
	review.Mistake:    match3.Orange,
	review.Blunder:    match3.Red,
}

// DirectionName returns a direction in words.
func DirectionName(text *words.Catalog, dir grid.Direction) string {
	return text.Text("direction." + dir.String())
}

// GradeName returns a grade in words.
func GradeName(text *words.Catalog, grade review.Grade) string {
	return text.Text("grade." + grade.String())
}

// GradeColour returns a grade's colour.
func GradeColour(look *theme.Look, grade review.Grade) color.NRGBA {
	return look.Candy(gradeHues[grade])
}
