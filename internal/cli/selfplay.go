package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"tilewise/internal/saves/recordfile"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/logic/play"
	"tilewise/logic/selfplay"
	"tilewise/logic/solver"
	"tilewise/logic/twenty48"
)

const (
	maxGames = 1_000_000
	// endlessMoves ends a game that nothing else would.
	endlessMoves = 100
)

func (p *program) selfplayCommand() *cobra.Command {
	var (
		plan   selfplay.Plan
		record string
	)
	cmd := &cobra.Command{
		Use:   "selfplay",
		Short: "Have the 2048 solver or the match-3 bot play, and sum up its games",
		Long:  "Have the 2048 solver or the match-3 bot play on all cores, and sum up its games.\nIt touches no saved game.",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := p.fillPlan(cmd, &plan); err != nil {
				return err
			}
			result, bar := &tally{}, newProgress(plan.Games)
			err := plan.Run(func(game selfplay.Result) {
				result.add(game)
				_ = bar.Add(1)
			})
			if err != nil {
				return err
			}
			result.finish()
			if err := p.print(cmd, result); err != nil || record == "" {
				return err
			}
			game, err := result.best.Game()
			if err != nil {
				return err
			}
			text, err := recordfile.Export(game.Record())
			if err != nil {
				return err
			}
			return writeOutput(record, text)
		},
	}
	addGameFlag(cmd, "play")
	addLevelFlag(cmd, "play")
	addRuleFlag(cmd)
	addSizeFlag(cmd, "play 2048 with `N` tiles a side")
	addStrengthFlag(cmd)
	cmd.Flags().IntVar(&plan.Games, "games", 10, "play `N` games")
	cmd.Flags().Uint64Var(&plan.Seed, "seed", 1, "deal the first game from `N`, the next from N+1, and so on")
	cmd.Flags().IntVar(&plan.MaxMoves, "max-moves", 0, "stop each game after `N` moves")
	cmd.Flags().StringVar(&record, "record", "", "save the best game in `FILE`")
	return cmd
}

func (p *program) fillPlan(cmd *cobra.Command, plan *selfplay.Plan) error {
	kind, err := chooseGame(cmd.Flags())
	switch {
	case err != nil:
		return err
	case plan.Games < 1 || plan.Games > maxGames:
		return fmt.Errorf("--games is %d, but must be from 1 to %d", plan.Games, maxGames)
	case cmd.Flags().Changed("max-moves") && (plan.MaxMoves < 1 || plan.MaxMoves > grid.MaxMoves):
		return fmt.Errorf("--max-moves is %d, but must be from 1 to %d", plan.MaxMoves, grid.MaxMoves)
	case kind == play.Match3:
		return p.planMatch3(cmd, plan)
	case cmd.Flags().Changed("rule"):
		if _, err := p.chooseRule(cmd); err != nil {
			return err
		}
		warnOfIdleFlags(cmd, "2048", "rule")
	}
	size, err := chooseSize(cmd.Flags())
	if err != nil {
		return err
	}
	strength, err := chooseStrength(cmd)
	plan.Rules, plan.MaxMoves = play.Rules2048(twenty48.Standard(size)), cmp.Or(plan.MaxMoves, grid.MaxMoves)
	plan.NewPlayer = func() selfplay.Player {
		s := solver.New(strength)
		s.Advise(grid.Board{Rows: int8(size), Cols: int8(size)}) // Loading is no part of the time for a move.
		return s.Move
	}
	return err
}

func (p *program) planMatch3(cmd *cobra.Command, plan *selfplay.Plan) error {
	if cmd.Flags().Changed("strength") {
		return errors.New("--strength is for 2048; the match3 bot has only one")
	}
	rule, err := p.chooseRule(cmd)
	if err != nil {
		return err
	}
	level, err := p.findLevel(cmp.Or(cmd.Flag("level").Value.String(), "1"))
	plan.Rules, plan.NewPlayer = play.RulesMatch3(match3.Rules{Rule: rule, Level: level}), func() selfplay.Player { return match3.BestMove }
	plan.MaxMoves = cmp.Or(plan.MaxMoves, level.Moves, endlessMoves)
	return err
}

// newProgress returns a bar that shows only in a terminal.
func newProgress(total int) *progressbar.ProgressBar {
	return progressbar.NewOptions(total,
		progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetVisibility(term.IsTerminal(int(os.Stderr.Fd()))),
		progressbar.OptionShowCount(), progressbar.OptionSetRenderBlankState(true),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
}
