package ui

import (
	"image/color"

	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/logic/review"
	"tilewise/theme"
	"tilewise/ui/internal/words"
)

func directionName(text *words.Catalog, dir grid.Direction) string {
	return text.Text("direction." + dir.String())
}

func gradeName(text *words.Catalog, grade review.Grade) string {
	return text.Text("grade." + grade.String())
}

func gradeColour(look *theme.Look, grade review.Grade) color.NRGBA {
	return look.Candy([...]match3.Colour{
		review.Best: match3.Green, review.Good: match3.Blue, review.Inaccuracy: match3.Yellow, review.Mistake: match3.Orange, review.Blunder: match3.Red,
	}[grade])
}
