package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"tilewise/internal/base/words"
	"tilewise/internal/exchange"
	"tilewise/internal/saves/store"
	"tilewise/logic/play"
)

type shown struct {
	Game  play.Kind `json:"game"`
	Size  int       `json:"size"`
	Level string    `json:"level,omitempty"`
	Board string    `json:"board"`
	Score int64     `json:"score"`
	Best  int64     `json:"best"`
	Moves int       `json:"moves"`
	Won   bool      `json:"won"`
	Over  bool      `json:"over"`
	ID    play.ID   `json:"id"`
	Seed  uint64    `json:"seed,string"`
	Code  string    `json:"code,omitempty"`
}

func (s shown) text() string {
	number := english().Number
	var text strings.Builder
	title := fmt.Sprintf("%s on %d×%[2]d", s.Game, s.Size)
	if s.Game.Traits().HasLevels {
		title = fmt.Sprintf("%s level %s", s.Game, words.Plain(s.Level))
	}
	fmt.Fprintf(&text, "%s: score %s, best %s, move %s", title, number(s.Score), number(s.Best), number(int64(s.Moves)))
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
	cmd := &cobra.Command{
		Use:   "show [FILE]",
		Short: "Print a saved game or a record",
		Long:  "Print the game that was open last, the saved game of one size or level, or the record in FILE.\nIt writes nothing, and works while the window is open.",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			game, best, err := p.chooseRecord(cmd, args)
			if err != nil {
				return err
			}
			return p.print(cmd, summarise(game, best))
		},
	}
	addSlotFlags(cmd, "show")
	return cmd
}

// chooseRecord returns the game in the file that args name, or else a saved game with the best of its slot.
func (p *program) chooseRecord(cmd *cobra.Command, args []string) (game *play.Game, best int64, err error) {
	kind, slot, err := p.chooseSlot(cmd)
	if err != nil {
		return nil, 0, err
	}
	if len(args) > 0 {
		warnOfIdleFlags(cmd, "a FILE", "game", "size", "level")
		game, err := p.openGame(args[0])
		if err != nil {
			return nil, 0, err
		}
		return game, max(game.Record().BestBefore, game.Best()), nil
	}
	dir, err := p.data()
	if err != nil {
		return nil, 0, err
	}
	look(dir, func(st *store.Store) { game, best, err = st.Current(kind, slot) })
	switch wanted := cmp.Or(string(slot), string(kind)); {
	case !errors.Is(err, store.ErrNoGame):
		return game, best, err
	case wanted != "":
		return nil, 0, fmt.Errorf("%w for %s in %s", err, wanted, dir)
	}
	return nil, 0, fmt.Errorf("%w in %s", err, dir)
}

func summarise(game *play.Game, slotBest int64) shown {
	r := game.Record()
	return shown{
		Game: r.Rules.Game, Size: int(game.State().Board().Rows), Level: r.Rules.Match3.Level.ID,
		Board: r.Board, Score: r.Score, Best: max(slotBest, game.Best()),
		Moves: r.Cursor, Won: r.Won, Over: r.Over, ID: r.ID, Seed: r.Seed, Code: exchange.Code(r.Setup),
	}
}
