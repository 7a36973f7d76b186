package cli

import (
	"context"
	"fmt"
	"math"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"tilewise/internal/learn/commentary"
	"tilewise/internal/learn/verdict"
	"tilewise/internal/records"
	"tilewise/internal/saves/store"
	"tilewise/logic/habit"
	"tilewise/logic/review"
	"tilewise/logic/twin"
)

type habitsResult struct {
	Games         int             `json:"games"`
	Corner        string          `json:"corner"`
	ExpectedScore int64           `json:"expected_score"`
	Focus         *string         `json:"focus"`
	Habits        []habitProspect `json:"habits"`
	verdict       *verdict.Verdict
}

type habitProspect struct {
	Name          string  `json:"name"`
	Kept          float64 `json:"kept"`
	ExpectedScore int64   `json:"expected_score"`
}

func newHabitsResult(v *verdict.Verdict) habitsResult {
	result := habitsResult{
		Games:         len(v.Games.Latest),
		Corner:        v.Twin.Corner.String(),
		ExpectedScore: int64(math.Round(v.Twin.Score)),
		verdict:       v,
	}
	if v.Focus != nil {
		result.Focus = new(v.Focus.Habit.String())
	}
	for _, p := range v.Prospects {
		prospect := habitProspect{p.Habit.String(), hundredths(100 * p.Share()), int64(math.Round(p.Score))}
		result.Habits = append(result.Habits, prospect)
	}
	return result
}

// text speaks as the window does, in English.
func (r habitsResult) text() string {
	var text strings.Builder
	v := r.verdict
	fmt.Fprintf(&text, "%s\n%s\n", commentary.FocusLine(english(), v), commentary.FocusDetail(english(), v))
	if e := v.Example; e != nil {
		fmt.Fprintf(&text, "Game %d, move %d: %s Better: %s.\n", e.Game+1, e.Move+1,
			commentary.Slip(english(), e.Played, &e.Why), commentary.DirectionName(english(), e.Better))
	}
	if v.Praise != nil {
		heading, sentence := commentary.OnPraise(english(), v.Praise)
		fmt.Fprintf(&text, "%s. %s\n", heading, sentence)
	}
	fmt.Fprintf(&text, "\ngames %d, corner %s, expected score %d\n", r.Games, r.Corner, r.ExpectedScore)
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(columns, "habit\tkept\twith it")
	for _, h := range r.Habits {
		_, _ = fmt.Fprintf(columns, "%s\t%.0f%%\t%d\n", h.Name, h.Kept, h.ExpectedScore)
	}
	_ = columns.Flush()
	return strings.TrimSuffix(text.String(), "\n")
}

func (p *program) habitsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "habits [FILE...]",
		Short: "Name the habit that would help a 2048 player most",
		Long: "Name the habit that would help most, from the 4×4 games in the FILEs, or else from your recent ones.\n" +
			"It writes nothing.",
		RunE: func(cmd *cobra.Command, args []string) error {
			games, plan, err := p.chooseGames(cmd.Context(), args)
			if err != nil {
				return err
			}
			v, err := verdict.Reach(cmd.Context(), games, plan)
			if err != nil {
				return err
			}
			return p.print(cmd, newHabitsResult(v))
		},
	}
}

func (p *program) chooseGames(
	ctx context.Context,
	paths []string,
) (games verdict.Games, plan verdict.Plan, err error) {
	if len(paths) > 0 {
		games, err = p.openGames(paths)
		return games, plan, err
	}
	dir, err := p.data()
	if err != nil {
		return games, plan, err
	}
	look(dir, func(st *store.Store) {
		games = records.GamesToLearnFrom(ctx, st)
		plan, _ = verdict.PlanIn(st.Progress())
	})
	if len(games.Latest) == 0 {
		return games, plan, fmt.Errorf(
			"there is no game of 4×4 to learn from in %s; finish one without Auto",
			dir,
		)
	}
	return games, plan, nil
}

func (p *program) openGames(paths []string) (games verdict.Games, err error) {
	for _, path := range paths {
		game, err := p.openGame(path)
		if err != nil {
			return games, err
		}
		if game = game.Along(game.BestLine()); !twin.CanLearnFrom(game.Record()) {
			return games, fmt.Errorf(
				"%s has no moves of 2048 on 4×4, and habits are tested only on those",
				path,
			)
		}
		games.Latest = append(games.Latest, game)
	}
	return games, nil
}

func addHabitFlags(cmd *cobra.Command) {
	var habits, corners []string
	for h := range habit.All.Each {
		habits = append(habits, h.String())
	}
	for corner := range habit.Corners {
		corners = append(corners, corner.String())
	}
	cmd.Flags().
		StringSlice("habit", nil, "list the moves that keep these `HABITS`: "+strings.Join(habits, ", "))
	cmd.Flags().String("corner", habit.BottomLeft.String(), "keep the habits in this `CORNER`")
	completeWith(cmd, "habit", habits...)
	completeWith(cmd, "corner", corners...)
}

func chooseHabits(cmd *cobra.Command) (watch review.Watch, err error) {
	names, _ := cmd.Flags().GetStringSlice("habit") // It fails only for a flag of another type.
	if cmd.Flags().Changed("habit") && len(names) == 0 {
		names = []string{""}
	}
	for _, name := range names {
		h, err := habit.Parse(name)
		if err != nil {
			return watch, err
		}
		watch.Habits |= habit.SetOf(h)
	}
	watch.Corner, err = habit.ParseCorner(cmd.Flag("corner").Value.String())
	return watch, err
}
