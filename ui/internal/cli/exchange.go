package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"tilewise/config"
	"tilewise/internal/exchange"
	"tilewise/internal/session"
	"tilewise/internal/store"
	"tilewise/internal/textfile"
	"tilewise/logic/play"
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

// writeOutput writes in place. A rename would replace a link or a device, and leave a file that only its owner can read.
func writeOutput(path string, content []byte) error {
	if err := os.WriteFile(path, content, 0o666); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	return nil
}

type importResult struct {
	shown
	Player string `json:"player"`
	// Result is added or known for a record, and begun for anything else.
	Result string `json:"result"`
}

func (r importResult) text() string {
	what := map[string]string{"added": "Added to the table", "known": "Already in the table", "begun": "Now the game in progress"}[r.Result]
	if r.Result != "begun" && r.Player != "" {
		what += ", under " + words.Plain(r.Player)
	}
	return what + "\n" + r.shown.text()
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
			game, err := parseImport(cmd, args[0], exchange.NewReader(&settings))
			if err != nil {
				return fmt.Errorf("cannot import %s: %w", args[0], err)
			}
			result, err := importGame(dir, game)
			if err != nil {
				return err
			}
			if size := game.Record().Rules.Size; result.Result == "begun" && size != 0 && size != settings.Board.Size {
				if _, err := source.Set(config.KeySize, strconv.Itoa(size)); errors.Join(noHome, err) != nil {
					complain(cmd.ErrOrStderr(), fmt.Sprintf("board.size could not be written, so open the game with --size %d: %v", size, errors.Join(noHome, err)))
				}
			}
			return p.print(cmd.OutOrStdout(), result)
		},
	}
}

func parseImport(cmd *cobra.Command, path string, reader exchange.Reader) (*play.Game, error) {
	var (
		text []byte
		err  error
	)
	if path == "-" {
		text, err = textfile.ReadAll(cmd.InOrStdin(), store.MaxFileSize)
	} else {
		text, err = textfile.Read(path, store.MaxFileSize)
	}
	if err != nil {
		return nil, err
	}
	return reader.Parse(text)
}

func importGame(dir string, game *play.Game) (result importResult, err error) {
	st := store.Open(dir, func(store.Event) {})
	defer func() { err = errors.Join(err, st.Close()) }()
	result = importResult{summarise(game, st.Shelves().Slots[game.Record().Rules.Slot()].Best), game.Record().Player, "begun"}
	if game.Record().Origin != play.Friend {
		session.Start(st, game).Close()
		return result, nil
	}
	added, err := exchange.Join(st, game)
	if result.Result = "known"; added {
		result.Result = "added"
	}
	return result, err
}
