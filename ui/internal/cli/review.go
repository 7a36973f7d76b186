package cli

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"tilewise/logic/play"
	"tilewise/logic/review"
)

type reviewResult struct {
	Accuracy float64      `json:"accuracy"`
	Grades   []gradedMove `json:"grades"`
	report   *review.Report
}

type gradedMove struct {
	// Number counts from 1.
	Number   int    `json:"number"`
	Played   string `json:"played"`
	BestMove string `json:"best_move"`
	Grade    string `json:"grade"`
	Loss     int64  `json:"loss"`
}

func (r reviewResult) text() string {
	var text strings.Builder
	fmt.Fprintf(&text, "accuracy %.1f over %d moves", r.Accuracy, len(r.Grades))
	for grade := review.Best; grade <= review.Blunder; grade++ {
		fmt.Fprintf(&text, "\n%-11s %d", grade, len(r.report.Faults(grade))-len(r.report.Faults(grade+1)))
	}
	for _, i := range r.report.Worst(10) {
		m := r.Grades[i]
		fmt.Fprintf(&text, "\nmove %d: %s; %s was played, and %s was best", m.Number, m.Grade, m.Played, m.BestMove)
	}
	return text.String()
}

func (p *program) reviewCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "review [FILE]",
		Short: "Grade each move of a 2048 game",
		Long:  "Grade each move of the 2048 game that was open last, or of the record in FILE. It writes nothing.",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			game, _, err := p.chooseRecord(cmd, args)
			if err != nil {
				return err
			}
			record := game.Record()
			if record.Rules.Game != play.Twenty48 {
				return errors.New("only 2048 games can be reviewed, and this is match3")
			}
			bar := newProgress(max(1, record.Cursor))
			report, err := review.Run(cmd.Context(), game.Along(record.Moves[:record.Cursor]), func(moves int) { _ = bar.Add(moves) })
			if err != nil {
				return err
			}
			result := reviewResult{Accuracy: math.Round(report.Accuracy*100) / 100, Grades: make([]gradedMove, len(report.Moves)), report: report}
			for i, m := range report.Moves {
				result.Grades[i] = gradedMove{i + 1, m.Played.String(), m.Best.String(), m.Grade().String(), int64(m.Losses[m.Played])}
			}
			return p.print(cmd.OutOrStdout(), result)
		},
	}
	cmd.Flags().String("game", string(play.Twenty48), "")
	cmd.Flag("game").Hidden = true
	addSizeFlag(cmd, "review the saved game with `N` tiles a side")
	cmd.Flag("size").DefValue = "0"
	return cmd
}
