package cli

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"tilewise/logic/grid"
	"tilewise/logic/twenty48"
)

type moveResult struct {
	Board  string `json:"board"`
	Gained int64  `json:"gained"`
	Moved  bool   `json:"moved"`
	Over   bool   `json:"over"`
}

func (r moveResult) text() string {
	note := fmt.Sprintf("+%d", r.Gained)
	if !r.Moved {
		note = "no move"
	}
	if r.Over {
		note += ", game over"
	}
	return r.Board + "  " + note
}

func (p *program) moveCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "move [BOARD DIRECTION]",
		Short: "Make one 2048 move, with no new tile",
		Long: "Make one 2048 move, with no new tile. With no arguments, answer one\n" +
			"BOARD DIRECTION on each line of standard input.",
		Example:           "  tilewise move 2,2,4,0/0,0,0,0/0,0,0,0/0,0,0,8 left",
		ValidArgsFunction: cobra.FixedCompletions([]string{"up", "down", "left", "right"}, cobra.ShellCompDirectiveNoFileComp),
		RunE:              func(cmd *cobra.Command, args []string) error { return p.serve(cmd, args, move) },
	}
}

func move(request string) (answer, error) {
	request = strings.TrimRightFunc(request, unicode.IsSpace) // A tab at its start is a blank cell.
	split := strings.LastIndexFunc(request, unicode.IsSpace)
	if split < 0 {
		return nil, errors.New("give a board and then a direction, such as 2,2,4,0/0,0,0,0/0,0,0,0/0,0,0,8 left")
	}
	dir, err := grid.ParseDirection(strings.TrimSpace(request[split:]))
	if err != nil {
		return nil, err
	}
	before, err := twenty48.ParseBoard(request[:split])
	if err != nil {
		return nil, err
	}
	after, gained := before.Slide(dir)
	return moveResult{Board: after.String(), Gained: gained, Moved: after != before, Over: after.Over()}, nil
}
