package cli

import (
	"fmt"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"tilewise/config"
	"tilewise/internal/learn/commentary"
	"tilewise/logic/grid"
	"tilewise/logic/habit"
	"tilewise/logic/review"
	"tilewise/logic/solver"
	"tilewise/logic/twenty48"
)

type hintResult struct {
	Move   *string          `json:"move"`
	Values map[string]int64 `json:"values"`
	// InPoints says whether the values are points still to come, or only a ranking.
	InPoints bool `json:"in_points"`
	// Keeps is nil unless habits were named.
	Keeps []string `json:"keeps,omitzero"`
	// explanation is nil unless it was asked for.
	*explanation
}

func (r hintResult) text() string {
	if r.Move == nil {
		return "no move"
	}
	var values []string
	for dir := grid.Up; dir <= grid.Right; dir++ {
		if value, legal := r.Values[dir.String()]; legal {
			values = append(values, fmt.Sprintf("%s %d", dir, value))
		}
	}
	text := *r.Move + "  (" + strings.Join(values, ", ") + ")"
	if r.Keeps != nil {
		text += "  keeps: " + strings.Join(r.Keeps, ", ")
	}
	if r.explanation != nil {
		text += r.lines
	}
	return text
}

func (p *program) hintCommand() *cobra.Command {
	var compare, explains bool
	cmd := &cobra.Command{
		Use:               "hint [BOARD]",
		Short:             "Find the best 2048 move",
		Long:              "Find the best 2048 move. With no arguments, answer one BOARD on each line of standard input.",
		Example:           "  tilewise hint 2,2,4,0/0,0,0,0/0,0,0,0/0,0,0,8",
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			strength, err := chooseStrength(cmd)
			if err != nil {
				return err
			}
			fourChance, err := parseFourChance(cmd.Flag("four-chance").Value.String())
			if err != nil {
				return err
			}
			s := solver.NewForOdds(strength, fourChance)
			h := hinter{advise: s.Choose, fourChance: fourChance}
			if h.watch, err = chooseHabits(cmd); err != nil {
				return err
			}
			if compare {
				h.advise = s.Advise
			}
			if explains {
				h.judge = review.NewJudge(fourChance)
			}
			return p.serve(cmd, args, h.hint)
		},
	}
	addStrengthFlag(cmd)
	cmd.Flags().String("four-chance", fmt.Sprint(twenty48.StandardFourChance),
		"expect a new tile to be a 4 with this `CHANCE`, from 0 to 1")
	cmd.Flags().BoolVar(&compare, "compare", false, "search every direction as deeply as the best")
	cmd.Flags().BoolVar(&explains, "explain", false, "give the coach's move, with its chances and reasons")
	addHabitFlags(cmd)
	return cmd
}

// parseFourChance takes a share or a percentage, as the setting does.
func parseFourChance(text string) (float64, error) {
	settings, err := new(config.Settings).With(config.KeyFourChance, text)
	if err != nil {
		return 0, fmt.Errorf("--four-chance is %.20q, but must be from 0 to 1, or from 0%% to 100%%", text)
	}
	return settings.Board.FourChance, nil
}

func addStrengthFlag(cmd *cobra.Command) {
	cmd.Flags().String("strength", string(solver.Normal), "search at this `STRENGTH`: fast, normal, deep or montecarlo")
	completeWith(cmd, "strength", string(solver.Fast), string(solver.Normal), string(solver.Deep), string(solver.MonteCarlo))
}

func chooseStrength(cmd *cobra.Command) (solver.Strength, error) {
	return solver.ParseStrength(cmd.Flag("strength").Value.String())
}

// hinter answers as the flags ask.
type hinter struct {
	advise     func(grid.Board) solver.Advice
	fourChance float64
	watch      review.Watch
	// judge is nil unless it is to explain.
	judge *review.Judge
}

func (h hinter) hint(request string) (answer, error) {
	board, err := twenty48.ParseBoard(request)
	if err != nil {
		return nil, err
	}
	advice := h.advise(board.Grid())
	result := hintResult{Values: map[string]int64{}, InPoints: advice.InPoints}
	for dir, legal := range advice.Legal {
		if legal {
			result.Values[grid.Direction(dir).String()] = advice.Values[dir]
		}
	}
	if h.watch.Habits != 0 {
		result.Keeps = directionNames(h.watch.Keeps(board.Grid(), h.fourChance))
	}
	move := advice.Best
	if h.judge != nil {
		result.explanation = explain(h.judge, board.Grid(), h.watch)
		move = result.advice
	}
	if advice.Live {
		result.Move = new(move.String())
	}
	return result, nil
}

func directionNames(moves habit.Moves) []string {
	names := []string{}
	for dir := range moves.Each {
		names = append(names, dir.String())
	}
	return names
}

// goalFields has a tile on 4×4, and a number of moves to live on larger boards.
type goalFields struct {
	Tile  int64 `json:"goal,omitempty"`
	Moves int32 `json:"horizon,omitempty"`
}

func fieldsOf(goal review.Goal) goalFields { return goalFields{goal.Tile, goal.Moves} }

// explanation is the coach's view of a position.
type explanation struct {
	goalFields
	Chances map[string]float64 `json:"chances"`
	// NextChances are of the goal after this one, for the directions that make it.
	NextChances map[string]float64       `json:"next_chances,omitempty"`
	Exact       bool                     `json:"exact"`
	Grades      map[string]string        `json:"grades"`
	Reasons     map[string]review.Reason `json:"reasons"`
	// Warn has the directions before which a coached game would stop.
	Warn   []string `json:"warn"`
	advice grid.Direction
	// lines say the same to people, each after a line end.
	lines string
}

func explain(judge *review.Judge, board grid.Board, watch review.Watch) *explanation {
	choices := judge.Weigh(board)
	e := &explanation{
		goalFields:  fieldsOf(choices.Goal),
		Chances:     map[string]float64{},
		NextChances: map[string]float64{},
		Warn:        directionNames(judge.Foresee(board, watch).Stops.Without(choices.Best)),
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
