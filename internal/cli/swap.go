package cli

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"tilewise/config"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
)

// swapRequest is a board and then two cells. No cell of a board has a digit, so spaces may go anywhere.
var swapRequest = regexp.MustCompile(`(?s)^(.*?)\s+(-?\d{1,3})\s*,\s*(-?\d{1,3})\s+(-?\d{1,3})\s*,\s*(-?\d{1,3})$`)

type swapResult struct {
	Legal    bool       `json:"legal"`
	Board    string     `json:"board"`
	Gained   int64      `json:"gained"`
	Shuffled bool       `json:"shuffled"`
	Waves    []swapWave `json:"waves"`
	// These are of the second rules.
	Delivered []jsonCell `json:"delivered,omitempty"`
	Grown     []jsonCell `json:"grown,omitempty"`
}

type swapWave struct {
	Cleared []jsonCell `json:"cleared"`
	Made    []swapMade `json:"made"`
	Struck  []jsonCell `json:"struck"`
}

type swapMade struct {
	At    jsonCell `json:"at"`
	Piece string   `json:"piece"`
}

type jsonCell [2]int

func jsonCells(cells ...grid.Cell) []jsonCell {
	listed := make([]jsonCell, len(cells))
	for i, cell := range cells {
		listed[i] = jsonCell{int(cell.Row), int(cell.Col)}
	}
	return listed
}

func (r swapResult) text() string {
	note := fmt.Sprintf("+%d, waves: %d", r.Gained, len(r.Waves))
	if !r.Legal {
		note = "no match"
	}
	if r.Shuffled {
		note += ", shuffled"
	}
	return r.Board + "  " + note
}

func (p *program) swapCommand() *cobra.Command {
	var (
		seed    uint64
		version int
	)
	cmd := &cobra.Command{
		Use:   "swap [BOARD CELL CELL]",
		Short: "Play one match-3 turn, with all its cascades",
		Long: "Play one match-3 turn, with all its cascades. A cell is ROW,COLUMN from 0 at the top left.\n" +
			"With no arguments, answer one BOARD CELL CELL on each line of standard input.",
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			rule, err := p.chooseRule(cmd)
			if err != nil {
				return err
			}
			if version < 1 || version > match3.Version {
				return fmt.Errorf("--rules is %d, but must be from 1 to %d", version, match3.Version)
			}
			return p.serve(cmd, args, func(request string) (answer, error) {
				return swap(request, match3.Edition(version), rule, seed)
			})
		},
	}
	cmd.Flags().Uint64Var(&seed, "seed", 0, "draw the new pieces from the whole number `N`")
	cmd.Flags().IntVar(&version, "rules", 1, "play by version `N` of the rules: 1, or 2 as the levels do")
	completeWith(cmd, "rules", "1", "2")
	addRuleFlag(cmd)
	return cmd
}

func addRuleFlag(cmd *cobra.Command) {
	cmd.Flags().String("rule", "", "match by this `RULE`, lines or groups, in place of the setting")
	completeWith(cmd, "rule", string(match3.Lines), string(match3.Groups))
}

// chooseRule returns the rule in force. A mistake elsewhere in the settings is no concern of it.
func (p *program) chooseRule(cmd *cobra.Command) (match3.Rule, error) {
	source, _ := p.source(map[config.Key]*pflag.Flag{config.KeyMatch3Rule: cmd.Flag("rule")})
	settings, faults := source.Load()
	for _, fault := range faults {
		if fault.Key == config.KeyMatch3Rule && (fault.FromFlag() || !cmd.Flags().Changed("rule")) {
			return "", fault.Refusal()
		}
	}
	return settings.Match3.Rule, nil
}

func swap(request string, edition match3.Edition, rule match3.Rule, seed uint64) (answer, error) {
	parts := swapRequest.FindStringSubmatch(strings.TrimSpace(request))
	if parts == nil {
		return nil, errors.New("give a board and then two cells, each as ROW,COLUMN")
	}
	board, needed, err := match3.ParsePosition(parts[1])
	if err != nil {
		return nil, err
	}
	if edition < match3.EditionOf(board) {
		return nil, fmt.Errorf("fruit, baskets, cages, moss and empty cells need --rules %d", needed)
	} else if edition < needed {
		return nil, fmt.Errorf("the board was copied under later rules, so give --rules %d", needed)
	}
	var cells [2]grid.Cell
	for i := range cells {
		row, _ := strconv.Atoi(parts[2+2*i])
		col, _ := strconv.Atoi(parts[3+2*i])
		if row < 0 || row >= int(board.Rows) || col < 0 || col >= int(board.Cols) {
			return nil, fmt.Errorf("%d,%d is off the board, whose last cell is %d,%d", row, col, board.Rows-1, board.Cols-1)
		}
		cells[i] = grid.Cell{Row: int8(row), Col: int8(col)}
	}
	result := swapResult{Board: match3.BoardText(board), Waves: []swapWave{}}
	m, neighbours := grid.Between(cells[0], cells[1])
	if !neighbours {
		return result, nil
	}
	outcome, err := edition.Swap(rule, board, m, seed)
	if err != nil {
		return nil, err
	}
	result.Delivered, result.Grown = jsonCells(outcome.Delivered...), jsonCells(outcome.Grown...)
	result.Legal, result.Board, result.Gained, result.Shuffled = outcome.Legal, match3.BoardText(outcome.Board), outcome.Gained, outcome.Shuffled
	for _, wave := range outcome.Waves {
		told := swapWave{Cleared: jsonCells(wave.Cleared...), Made: []swapMade{}, Struck: jsonCells(wave.Struck...)}
		for _, made := range wave.Made {
			told.Made = append(told.Made, swapMade{jsonCells(made.At)[0], match3.PieceText(made.Piece)})
		}
		result.Waves = append(result.Waves, told)
	}
	return result, nil
}
