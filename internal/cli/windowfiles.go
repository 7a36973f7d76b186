package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/spf13/cobra"

	"tilewise/config"
	"tilewise/internal/base/storage"
	"tilewise/internal/cli/startup"
	"tilewise/internal/exchange"
)

// openNamed reads the one file that the window is to open.
func openNamed(cmd *cobra.Command, path string, settings *config.Settings) (exchange.Received, error) {
	received, err := openFile(cmd, path, settings)
	if errors.Is(err, fs.ErrNotExist) {
		return received, misspelt(cmd, path)
	}
	return received, err
}

// openSeveral leaves the reading to the window, which tells of all faults together.
func openSeveral(cmd *cobra.Command, paths []string, settings *config.Settings) ([]exchange.Incoming, error) {
	if _, err := storage.System().Stat(paths[0]); errors.Is(err, fs.ErrNotExist) && paths[0] != "-" {
		return nil, misspelt(cmd, paths[0])
	}
	var incoming []exchange.Incoming
	for _, path := range paths {
		place := path
		if path != "-" {
			place = absolute(path)
		}
		read := func() (exchange.Received, error) { return readGame(cmd, place, settings) }
		incoming = append(incoming, exchange.Incoming{Name: filepath.Base(path), Read: read})
	}
	return incoming, nil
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

// takeReplay has a replay join the table. One that is over opens in its review, and any other as a copy to
// play on, as a record does.
func takeReplay(l *startup.Launch, received exchange.Received, player string) {
	l.Imports = alreadyRead(received)
	l.Game, l.Warning = nil, nil
	if game := received.Game; !game.State().Over() {
		l.Game = game.Branch(game.Record().Cursor, player)
	}
}

func alreadyRead(received exchange.Received) []exchange.Incoming {
	return []exchange.Incoming{{Read: func() (exchange.Received, error) { return received, nil }}}
}
