package cli

import (
	"errors"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"tilewise/logic/play"
	"tilewise/logic/store"
	"tilewise/logic/twenty48"
	"tilewise/ui/internal/words"
)

type shown struct {
	Game  play.Kind `json:"game"`
	Size  int       `json:"size"`
	Board string    `json:"board"`
	Score int64     `json:"score"`
	Best  int64     `json:"best"`
	Moves int       `json:"moves"`
	Won   bool      `json:"won"`
	Over  bool      `json:"over"`
	ID    play.ID   `json:"id"`
	Seed  uint64    `json:"seed,string"`
}

func (s shown) text() string {
	number := words.New("en").Number
	var text strings.Builder
	fmt.Fprintf(&text, "%s on %d×%[2]d: score %s, best %s, move %s", s.Game, s.Size, number(s.Score), number(s.Best), number(int64(s.Moves)))
	if s.Won {
		text.WriteString(", won")
	}
	if s.Over {
		text.WriteString(", game over")
	}
	return text.String() + "\n" + drawn(s.Board)
}

// drawn lays a board's notation out in columns.
func drawn(board string) string {
	var text strings.Builder
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', tabwriter.AlignRight)
	for row := range strings.SplitSeq(board, "/") {
		for cell := range strings.SplitSeq(row, ",") {
			if cell == "0" {
				cell = "."
			}
			_, _ = fmt.Fprint(columns, cell, "\t")
		}
		_, _ = fmt.Fprintln(columns)
	}
	_ = columns.Flush()
	return strings.TrimSuffix(text.String(), "\n")
}

func (p *program) showCommand() *cobra.Command {
	var (
		kind string
		size int
	)
	cmd := &cobra.Command{
		Use:   "show [FILE]",
		Short: "Print a saved game or a record",
		Long:  "Print the game that was open last, the saved game of one size, or the record in FILE.\nIt writes nothing, and works while the window is open.",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := checkGame(kind); err != nil {
				return err
			}
			var slot play.Slot
			if cmd.Flags().Changed("size") {
				if size < twenty48.MinSize || size > twenty48.MaxSize {
					return fmt.Errorf("--size is %d, but must be 4, 5 or 6", size)
				}
				slot = play.Rules2048(twenty48.Standard(size)).Slot()
			}
			result, err := p.show(slot, args)
			if err != nil {
				return err
			}
			return p.print(cmd.OutOrStdout(), result)
		},
	}
	cmd.Flags().StringVar(&kind, "game", "", "show the saved game of this `GAME`: 2048")
	cmd.Flags().IntVar(&size, "size", 0, "show the saved game with `N` tiles a side")
	completeWith(cmd, "game", string(play.Twenty48))
	completeWith(cmd, "size", "4", "5", "6")
	return cmd
}

func (p *program) show(slot play.Slot, args []string) (shown, error) {
	if len(args) > 0 {
		game, err := store.ReadFile(args[0])
		if err != nil {
			return shown{}, err
		}
		return summarise(game, 0), nil
	}
	dir, err := p.data()
	if err != nil {
		return shown{}, err
	}
	game, best, err := store.Peek(dir, slot)
	switch {
	case errors.Is(err, store.ErrNoGame) && slot != "":
		return shown{}, fmt.Errorf("%w for %s in %s", err, slot, dir)
	case errors.Is(err, store.ErrNoGame):
		return shown{}, fmt.Errorf("%w in %s", err, dir)
	case err != nil:
		return shown{}, err
	}
	return summarise(game, best), nil
}

func summarise(game *play.Game, slotBest int64) shown {
	r := game.Record()
	return shown{
		Game: r.Rules.Game, Size: r.Rules.Size, Board: r.Board, Score: r.Score, Best: max(slotBest, r.BestBefore, game.Best()),
		Moves: r.Cursor, Won: r.Won, Over: r.Over, ID: r.ID, Seed: r.Seed,
	}
}
