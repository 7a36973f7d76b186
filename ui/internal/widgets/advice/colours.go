// Package advice draws the coach's findings: the chances of the four directions, and why a move is a fault.
package advice

import (
	"image/color"

	"tilewise/logic/match3"
	"tilewise/logic/review"
	"tilewise/theme"
)

// gradeHues are those of the candies, which every theme keeps apart.
var gradeHues = map[review.Grade]match3.Colour{
	review.Best:       match3.Green,
	review.Good:       match3.Blue,
	review.Inaccuracy: match3.Yellow,
	review.Mistake:    match3.Orange,
	review.Blunder:    match3.Red,
}

// GradeColour returns a grade's colour.
func GradeColour(look *theme.Look, grade review.Grade) color.NRGBA {
	return look.Candy(gradeHues[grade])
}

// LuckColour is that of bad luck, which is no grade.
func LuckColour(look *theme.Look) color.NRGBA { return look.Candy(match3.Purple) }

func keptColour(look *theme.Look) color.NRGBA { return GradeColour(look, review.Best) }

func warningColour(look *theme.Look) color.NRGBA { return GradeColour(look, review.Mistake) }

// GainInk is for text that tells of a gain. It leans toward the usual ink, so that it can be read on a card.
func GainInk(look *theme.Look) color.NRGBA {
	const lean = 0.55
	return theme.Mix(keptColour(look), look.Text, lean)
}
