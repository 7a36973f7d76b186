package cli

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"tilewise/logic/grid"
	"tilewise/logic/review"
	"tilewise/logic/solver"
	"tilewise/logic/twenty48"
)

type hintResult struct {
	Move   *string          `json:"move"`
	Values map[string]int64 `json:"values"`
	// InPoints says whether the values are points still to come, or only a ranking.
	InPoints bool `json:"in_points"`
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
			advise := s.Choose
			if compare {
				advise = s.Advise
			}
			var judge *review.Judge
			if explains {
				judge = review.NewJudge(fourChance)
			}
			return p.serve(cmd, args, func(request string) (answer, error) { return hint(advise, judge, request) })
		},
	}
	addStrengthFlag(cmd)
	cmd.Flags().String("four-chance", fmt.Sprint(twenty48.StandardFourChance),
		"expect a new tile to be a 4 with this `CHANCE`, from 0 to 1")
	cmd.Flags().BoolVar(&compare, "compare", false, "search every direction as deeply as the best")
	cmd.Flags().BoolVar(&explains, "explain", false, "give the coach's move, with its chances and reasons")
	return cmd
}

// parseFourChance takes a share or a percentage, as the setting does.
func parseFourChance(text string) (float64, error) {
	number, isPercent := strings.CutSuffix(strings.TrimSpace(text), "%")
	chance, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	if isPercent {
		chance /= 100
	}
	if err != nil || !(chance >= 0 && chance <= 1) {
		return 0, fmt.Errorf("--four-chance is %.20q, but must be from 0 to 1, or from 0%% to 100%%", text)
	}
	return chance, nil
}

func addStrengthFlag(cmd *cobra.Command) {
	cmd.Flags().String("strength", string(solver.Normal), "search at this `STRENGTH`: fast, normal, deep or montecarlo")
	completeWith(cmd, "strength", string(solver.Fast), string(solver.Normal), string(solver.Deep), string(solver.MonteCarlo))
}

func chooseStrength(cmd *cobra.Command) (solver.Strength, error) {
	return solver.ParseStrength(cmd.Flag("strength").Value.String())
}

func hint(advise func(grid.Board) solver.Advice, judge *review.Judge, request string) (answer, error) {
	board, err := twenty48.ParseBoard(request)
	if err != nil {
		return nil, err
	}
	advice := advise(board.Grid())
	result := hintResult{Values: map[string]int64{}, InPoints: advice.InPoints}
	for dir, legal := range advice.Legal {
		if legal {
			result.Values[grid.Direction(dir).String()] = advice.Values[dir]
		}
	}
	move := advice.Best
	if judge != nil {
		result.explanation = explain(judge, board.Grid())
		move = result.advice
	}
	if advice.Live {
		result.Move = new(move.String())
	}
	return result, nil
}
