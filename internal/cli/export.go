package cli

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"tilewise/internal/base/storage"
	"tilewise/internal/exchange"
	"tilewise/logic/play"
	"tilewise/theme"
)

// The values of --format.
const recordFormat, verseFormat = "record", "verse"

func (p *program) exportCommand() *cobra.Command {
	var out, format string
	cmd := &cobra.Command{
		Use:   "export [FILE]",
		Short: "Write a game's record, its 2048verse replay, or its picture",
		Long:  "Write the record of the game that was open last, or of the one in FILE. A name that ends in .png gets a picture.",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			game, _, err := p.chooseRecord(cmd, args)
			if err != nil {
				return err
			}
			content, err := p.export(game, format, out)
			if err != nil {
				return err
			}
			if len(game.Record().Moves) == 0 && !isPicture(out) {
				warn("the game has no move yet, so it is only a start and can join no table")
			}
			return p.deliver(cmd, cmp.Or(out, "-"), content, pathResult{out})
		},
	}
	cmd.Flags().StringVarP(&out, "output", "o", "", "write to `FILE`, and not to standard output")
	const formatUsage = "write this `FORMAT`: record, or verse for a 2048verse replay"
	cmd.Flags().StringVar(&format, "format", recordFormat, formatUsage)
	completeWith(cmd, "format", recordFormat, verseFormat)
	addSlotFlags(cmd, "export")
	return cmd
}

func isPicture(path string) bool { return strings.EqualFold(filepath.Ext(path), ".png") }

func (p *program) export(game *play.Game, format, out string) ([]byte, error) {
	switch chosen := strings.ToLower(strings.TrimSpace(format)); {
	case chosen == recordFormat && isPicture(out):
		light, _ := theme.New(p.settings()).Looks()
		return p.paint(game, light)
	case chosen == recordFormat:
		return exchange.Export(game, p.settings().Player)
	case chosen != verseFormat:
		return nil, fmt.Errorf("--format is %.20q, but must be record or verse", format)
	case isPicture(out):
		return nil, errors.New("a name that ends in .png gets a picture, so leave out --format")
	}
	replay, err := exchange.ExportVerse(game)
	if err != nil {
		return nil, fmt.Errorf("a 2048verse replay cannot hold this game, because %w", err)
	}
	return replay, nil
}

// deliver writes content to a file and prints a result, or for - writes only the content to standard output.
func (p *program) deliver(cmd *cobra.Command, path string, content []byte, result answer) error {
	if path == "-" {
		_, err := cmd.OutOrStdout().Write(content)
		return err
	}
	if err := writeOutput(path, content); err != nil {
		return err
	}
	return p.print(cmd, result)
}

func writeOutput(path string, content []byte) error {
	if err := storage.Export(path, content); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}
