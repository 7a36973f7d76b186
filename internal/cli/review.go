package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"tilewise/internal/learn/commentary"
	"tilewise/internal/learn/verdict"
	"tilewise/internal/records"
	"tilewise/internal/saves/store"
	"tilewise/logic/play"
	"tilewise/logic/review"
)

type reviewResult struct {
	Accuracy float64      `json:"accuracy"`
	Grades   []gradedMove `json:"grades"`
	Method   int          `json:"method"`
	// TurningPoint is a move's number, or nil.
	TurningPoint *int        `json:"turning_point"`
	Moments      []keyMoment `json:"moments"`
	Haste        *haste      `json:"haste,omitempty"`
	report       *review.Report
}

// haste has the median seconds of the moves of a grade or worse, and of the others.
type haste struct {
	Grade  string  `json:"grade"`
	Faults float64 `json:"faults"`
	Others float64 `json:"others"`
}

type gradedMove struct {
	// Number counts from 1.
	Number   int    `json:"number"`
	Played   string `json:"played"`
	BestMove string `json:"best_move"`
	Grade    string `json:"grade"`
	Loss     int64  `json:"loss"`
	goalFields
	Chance     float64       `json:"chance"`
	ChanceLost float64       `json:"chance_lost"`
	Exact      bool          `json:"exact,omitempty"`
	Reason     review.Reason `json:"reason,omitempty"`
	// Seconds is nil for a move that was not timed.
	Seconds *float64 `json:"seconds,omitempty"`
	// OwnGoal and OwnChance are the player's own, before the move.
	OwnGoal   int64    `json:"own_goal,omitempty"`
	OwnChance *float64 `json:"own_chance,omitempty"`
}

type keyMoment struct {
	Number int     `json:"number"`
	Kind   string  `json:"kind"`
	Swing  float64 `json:"swing"`
}

func newReviewResult(report *review.Report, times play.Times) reviewResult {
	result := reviewResult{
		Method:   review.Method,
		Accuracy: hundredths(report.Accuracy),
		Moments:  []keyMoment{},
		Grades:   make([]gradedMove, len(report.Moves)),
		report:   report,
	}
	for i := range report.Moves {
		result.Grades[i] = newGradedMove(i+1, &report.Moves[i])
		if took := times.At(i); took != play.Untimed {
			result.Grades[i].Seconds = new(took.Duration().Seconds())
		}
		if report.Own != nil {
			result.Grades[i].OwnGoal, result.Grades[i].OwnChance = report.Own[i].Tile, new(
				hundredths(report.Own[i].Points),
			)
		}
	}
	if h := report.Haste; h != nil {
		result.Haste = &haste{h.Least.String(), h.Faults.Seconds(), h.Others.Seconds()}
	}
	for _, m := range report.Moments {
		result.Moments = append(result.Moments, keyMoment{m.Move + 1, m.Kind.String(), hundredths(m.Swing)})
		if m.IsTurningPoint {
			result.TurningPoint = new(m.Move + 1)
		}
	}
	return result
}

func newGradedMove(number int, m *review.Move) gradedMove {
	graded := gradedMove{
		Number:     number,
		Played:     m.Played.String(),
		BestMove:   m.Best.String(),
		Grade:      m.Grade().String(),
		Loss:       int64(m.Losses[m.Played]),
		goalFields: fieldsOf(m.Goal),
		Chance:     hundredths(m.Chance()),
		ChanceLost: hundredths(m.ChanceLost(m.Played)),
		Exact:      m.Exact[m.Best],
	}
	if m.Why != nil {
		graded.Reason = m.Why.Reason
	}
	return graded
}

// text speaks as the window does, in English.
func (r reviewResult) text() string {
	var text strings.Builder
	fmt.Fprintf(&text, "accuracy %.1f over %d moves", r.Accuracy, len(r.Grades))
	for grade := review.Best; grade <= review.Blunder; grade++ {
		fmt.Fprintf(&text, "\n%-11s %d", grade, len(r.report.Faults(grade))-len(r.report.Faults(grade+1)))
	}
	fmt.Fprintf(&text, "\n%s", commentary.OnGame(english(), r.report))
	for _, m := range r.report.Moments {
		heading, sentence := commentary.OnMove(english(), r.report, m.Move)
		fmt.Fprintf(&text, "\n%s: %s", heading, sentence)
	}
	return text.String()
}

// forItsPlayer goes by the game alone, unless that is a saved one.
func (p *program) forItsPlayer(
	ctx context.Context,
	report *review.Report,
	game *play.Game,
	isSaved bool,
) (*review.Report, error) {
	var latest verdict.Games
	if dir, err := p.data(); isSaved && err == nil {
		look(dir, func(st *store.Store) { latest = records.GamesBeside(ctx, st, game) })
	}
	player, err := latest.TwinFor(ctx, game)
	if err != nil {
		return nil, err
	}
	return report.For(ctx, game, player)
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
			if !record.Rules.Game.Traits().HasCoach {
				return fmt.Errorf("only 2048 games can be reviewed, and this is %s", record.Rules.Game)
			}
			bar := newProgress(max(1, record.Cursor))
			game = game.Along(record.Moves[:record.Cursor])
			report, err := review.Run(cmd.Context(), game, func(moves int) { _ = bar.Add(moves) })
			if err == nil && verdict.GoesWith(game.Record()) {
				report, err = p.forItsPlayer(cmd.Context(), report, game, len(args) == 0)
			}
			if err != nil {
				return err
			}
			return p.print(cmd, newReviewResult(report, game.Record().Times))
		},
	}
	// With this default, chooseRecord passes over a game of match-3 that was open later.
	cmd.Flags().String("game", string(play.Twenty48), "")
	cmd.Flag("game").Hidden = true
	addSizeFlag(cmd, "review the saved game with `N` tiles a side")
	cmd.Flag("size").DefValue = "0"
	return cmd
}
