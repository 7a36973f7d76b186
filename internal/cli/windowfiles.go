package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/spf13/cobra"

	"tilewise/config"
	"tilewise/internal/exchange"
)

// takeFile has the window open the game in a file.
func (l *launcher) takeFile(path string, settings *config.Settings) error {
	received, err := openFile(path, settings)
	if errors.Is(err, fs.ErrNotExist) {
		return misspelt(l.cmd, path)
	} else if err != nil {
		return err
	}
	alreadyRead := []exchange.Incoming{{Read: func() (exchange.Received, error) { return received, nil }}}
	game := received.Game
	switch {
	case received.Backup != nil, received.Level != nil:
		l.Imports = alreadyRead
		return nil
	case received.IsReplay():
		// It joins the table. One that is over opens in its review, and any other as a copy to play on.
		l.Imports = alreadyRead
		if !game.State().Over() {
			l.Game = game.Branch(game.Record().Cursor, settings.Player)
		}
	default:
		l.Game, l.Warning = game, received.Warning()
		if received.Record != nil {
			game.Adopt(settings.Player) // It is played on as a copy, so that the file itself never changes.
		}
	}
	return l.checkSize(game.Record().Rules.Size)
}

// takeFiles leaves the reading to the window, which tells of all faults together.
func (l *launcher) takeFiles(paths []string, settings *config.Settings) error {
	if _, err := l.Files.Stat(paths[0]); errors.Is(err, fs.ErrNotExist) && paths[0] != "-" {
		return misspelt(l.cmd, paths[0])
	}
	for _, path := range paths {
		place := path
		if path != "-" {
			place = absolute(path)
		}
		read := func() (exchange.Received, error) { return readGame(place, settings) }
		l.Imports = append(l.Imports, exchange.Incoming{Name: filepath.Base(path), Read: read})
	}
	return nil
}

// absolute is for a path that the window will use. On macOS, opening it moves the process into the app's bundle.
func absolute(path string) string {
	if whole, err := filepath.Abs(path); err == nil && path != "" {
		return whole
	}
	return path
}

// misspelt takes a missing file for a command.
func misspelt(cmd *cobra.Command, path string) error {
	if similar := cmd.SuggestionsFor(path); len(similar) > 0 {
		return fmt.Errorf("there is no command or file %q; did you mean %s?", path, similar[0])
	}
	return fmt.Errorf("there is no command or file %q; see tilewise --help", path)
}
