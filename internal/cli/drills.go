package cli

import (
	"fmt"
	"sync"

	"github.com/spf13/cobra"

	"tilewise/internal/learn/drill"
	"tilewise/logic/twenty48"
)

type drillResult struct {
	Name      string      `json:"name"`
	Board     string      `json:"board"`
	Goal      int64       `json:"goal"`
	Chance    float64     `json:"chance"`
	Shape     drill.Shape `json:"shape"`
	FreeCells int         `json:"free_cells"`
}

func (r drillResult) text() string {
	return fmt.Sprintf("%-15s wins at least %6s  %s", r.Name, drill.Percent(english(), r.Chance), r.Board)
}

func (p *program) drillsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "drills",
		Short: "List the endgames to practise",
		Long:  "List the endgames of Learn, each with the chance of its goal by best play that holds the large tiles still.",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			results := make([]drillResult, len(drill.All()))
			var workers sync.WaitGroup
			for i, d := range drill.All() {
				workers.Go(func() {
					board := twenty48.BoardOf(d.Board).String()
					chance := hundredths(d.NewWeigher().Chance(d.Board))
					results[i] = drillResult{d.Name, board, d.Goal().Tile, chance, d.Shape, d.FreeCells}
				})
			}
			workers.Wait()
			for _, result := range results {
				if err := p.print(cmd, result); err != nil {
					return err
				}
			}
			return nil
		},
	}
}
