package cli

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"tilewise/config"
	"tilewise/internal/exchange"
	"tilewise/internal/session"
	"tilewise/internal/storage"
	"tilewise/internal/store"
	"tilewise/theme"
	"tilewise/ui/internal/words"
)

func (p *program) exportCommand() *cobra.Command {
	var out string
	cmd := &cobra.Command{
		Use:   "export [FILE]",
		Short: "Write a game's record, or its picture",
		Long:  "Write the record of the game that was open last, or of the one in FILE. A name that ends in .png gets a picture.",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			game, _, err := p.chooseRecord(cmd, args)
			if err != nil {
				return err
			}
			source, _ := p.source(nil)
			settings, _ := source.Load()
			var content []byte
			if light, _ := theme.New(&settings).Looks(); strings.EqualFold(filepath.Ext(out), ".png") {
				content, err = p.games.PNG(game, light)
			} else {
				content, err = exchange.Export(game, settings.Player)
			}
			if err != nil {
				return err
			}
			if out == "" || out == "-" {
				_, err = cmd.OutOrStdout().Write(content)
				return err
			}
			if err := writeOutput(out, content); err != nil {
				return err
			}
			return p.print(cmd.OutOrStdout(), pathResult{out})
		},
	}
	cmd.Flags().StringVarP(&out, "output", "o", "", "write to `FILE`, and not to standard output")
	addSlotFlags(cmd, "export")
	return cmd
}

func writeOutput(path string, content []byte) error {
	if err := storage.Export(path, content); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

type importResult struct {
	shown
	Player string `json:"player"`
	// Result is added or known for a record, and begun for anything else.
	Result string `json:"result"`
	// Joined is further or beside, for a record that was added to a game which the table had.
	Joined string `json:"joined,omitempty"`

	headline string
}

func (r importResult) text() string {
	what := r.headline
	if r.Result != "begun" && r.Player != "" {
		what += ", under " + words.Plain(r.Player)
	}
	return what + "\n" + r.shown.text()
}

var joinResults = map[store.Joined]importResult{
	store.Known:   {Result: "known", headline: "Already in the table"},
	store.New:     {Result: "added", headline: "Added to the table"},
	store.Further: {Result: "added", Joined: "further", headline: "Its later moves were added to the saved game"},
	store.Beside:  {Result: "added", Joined: "beside", headline: "Added beside the saved game, which went another way"},
}

func (p *program) importCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "import FILE",
		Short: "Add a friend's record to the table, or take up another app's save",
		Long: "A record is replayed, and then joins the table. A save of GNOME 2048 or of the original web game, a\n" +
			"position or a code becomes the game in progress; the one that it replaces is kept. FILE may be -.",
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			source, noHome := p.source(nil)
			dir, err := p.data()
			if err != nil {
				return err
			}
			settings, _ := source.Load()
			var result importResult
			received, err := readGame(cmd, args[0], &settings)
			if err == nil {
				result, err = importGame(store.Open(storage.System(), dir, warnOfEvents(cmd, true)), received)
			}
			if err != nil {
				return fmt.Errorf("cannot import %s: %w", args[0], err)
			}
			if size := received.Game.Record().Rules.Size; result.Result == "begun" && size != 0 && size != settings.Board.Size {
				if _, err := source.Set(config.KeySize, strconv.Itoa(size)); errors.Join(noHome, err) != nil {
					complain(cmd.ErrOrStderr(), fmt.Sprintf("board.size could not be written, so open the game with --size %d: %v", size, cmp.Or(noHome, err)))
				}
			}
			return p.print(cmd.OutOrStdout(), result)
		},
	}
}

// importGame closes the store.
func importGame(st *store.Store, received exchange.Received) (importResult, error) {
	game := received.Game
	result := importResult{Result: "begun", headline: "Now the game in progress"}
	var err error
	if received.Record == nil {
		st.Refresh()
		session.Offer(st, game)
	} else {
		var joined store.Joined
		game, joined, err = exchange.Join(st, received.Record)
		result = joinResults[joined]
	}
	if err == nil {
		result.shown = summarise(game, st.Shelves().Slots[game.Record().Rules.Slot()].Best)
		result.Player = game.Record().Player
	}
	return result, cmp.Or(err, st.Close())
}
