package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"tilewise/internal/base/words"
	"tilewise/internal/records"
	"tilewise/internal/saves/store"
)

type recordLine struct{ records.Entry }

func (r recordLine) text() string {
	what := fmt.Sprintf("%-16s", r.Game)
	switch {
	case r.Game.Traits().HasLevels:
		what = fmt.Sprintf("level %-10s", words.Plain(r.Level))
	case r.TopTile > 0:
		what = fmt.Sprintf("%d×%[1]d  tile %-6d", r.Size, r.TopTile)
	}
	return strings.TrimSpace(fmt.Sprintf("%s  %11s  %s  %6d moves  %s",
		english().Date(r.Played.Local()), english().Number(r.Score), what, r.Moves, r.Remarks(english())))
}

func (p *program) recordsCommand() *cobra.Command {
	var order, filter string
	cmd := &cobra.Command{
		Use:   "records",
		Short: "List the games, the best first",
		Long:  "List the games, the best first. Those that the solver played, or that had no standard start, come last.",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			kind, slot, err := p.chooseSlot(cmd)
			if err != nil {
				return err
			}
			by, orderErr := oneOf("sort", order, records.Orders)
			only, filterErr := oneOf("only", filter, records.Filters)
			if err := cmp.Or(orderErr, filterErr); err != nil {
				return err
			}
			dir, err := p.data()
			if err != nil {
				return err
			}
			var table records.Table
			look(dir, func(st *store.Store) { table = records.Load(cmd.Context(), st).Of(kind, slot).Only(only) })
			table.Sort(by)
			if len(table) == 0 && !p.json {
				cmd.PrintErrln("There are no such games yet.")
			}
			for _, entry := range table {
				if err := p.print(cmd, recordLine{entry}); err != nil {
					return err
				}
			}
			return nil
		},
	}
	addSlotFlags(cmd, "list")
	addChoiceFlag(cmd, &order, "sort", "sort by", records.Orders)
	addChoiceFlag(cmd, &filter, "only", "list only these games:", records.Filters)
	return cmd
}

func namesOf[Choice ~string](choices []Choice) (names []string) {
	for _, choice := range choices {
		names = append(names, string(choice))
	}
	return names
}

// addChoiceFlag makes the first choice the default.
func addChoiceFlag[Choice ~string](cmd *cobra.Command, value *string, flag, usage string, choices []Choice) {
	names := namesOf(choices)
	cmd.Flags().StringVar(value, flag, names[0], usage+" "+strings.Join(names, ", "))
	completeWith(cmd, flag, names...)
}

func oneOf[Choice ~string](flag, text string, choices []Choice) (Choice, error) {
	chosen := Choice(strings.ToLower(strings.TrimSpace(text)))
	if !slices.Contains(choices, chosen) {
		return "", fmt.Errorf("--%s cannot be %.40q: use %s", flag, text, strings.Join(namesOf(choices), ", "))
	}
	return chosen, nil
}
