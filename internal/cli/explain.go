package cli

import (
	"fmt"
	"math"

	"tilewise/internal/learn/commentary"
	"tilewise/logic/grid"
	"tilewise/logic/review"
)

// goalFields has a tile on 4×4, and a number of moves to live on larger boards.
type goalFields struct {
	Tile  int64 `json:"goal,omitempty"`
	Moves int32 `json:"horizon,omitempty"`
}

// explanation is the coach's view of a position.
type explanation struct {
	goalFields
	Chances map[string]float64 `json:"chances"`
	// NextChances are of the goal after this one, for the directions that make it.
	NextChances map[string]float64       `json:"next_chances,omitempty"`
	Exact       bool                     `json:"exact"`
	Grades      map[string]string        `json:"grades"`
	Reasons     map[string]review.Reason `json:"reasons"`
	advice      grid.Direction
	// lines say the same to people, each after a line end.
	lines string
}

func explain(judge *review.Judge, board grid.Board) *explanation {
	choices := judge.Weigh(board)
	e := &explanation{
		goalFields:  goalFields(choices.Goal),
		Chances:     map[string]float64{},
		NextChances: map[string]float64{},
		advice:      choices.Best,
		Exact:       choices.Exact[choices.Best],
		Grades:      map[string]string{},
		Reasons:     map[string]review.Reason{},
		lines:       "\n" + commentary.GoalName(english(), choices.Goal),
	}
	for dir := range choices.Directions {
		grade := choices.GradeOf(dir)
		e.Chances[dir.String()], e.Grades[dir.String()] = hundredths(choices.Chances[dir]), grade.String()
		e.lines += fmt.Sprintf("\n%-5s  %s, %s", dir, commentary.Chance(english(), &choices, dir), grade)
		if choices.MakesGoal[dir] {
			e.NextChances[dir.String()] = hundredths(choices.NextChances[dir])
		}
		if grade < review.Inaccuracy {
			continue
		}
		move := judge.Verdict(board, dir)
		e.lines += ". " + commentary.Verdict(english(), &move)
		if move.Why.Reason != "" {
			e.Reasons[dir.String()] = move.Why.Reason
		}
	}
	return e
}

func hundredths[Float float32 | float64](figure Float) float64 {
	return math.Round(float64(figure)*100) / 100
}
