package cli

import (
	"fmt"
	"os"

	"tilewise/config"
	"tilewise/internal/base/storage"
	"tilewise/internal/base/words"
	"tilewise/internal/exchange"
	"tilewise/internal/saves"
	"tilewise/internal/saves/store"
	"tilewise/logic/play"
)

// readGame reads whatever can be imported, from a file or for - from standard input.
func readGame(path string, settings *config.Settings) (received exchange.Received, err error) {
	if reader := exchange.NewReader(settings); path == "-" {
		received, err = reader.Read(os.Stdin)
	} else {
		received, err = reader.ReadFile(storage.System(), path)
	}
	if warning := received.Warning(); warning != nil {
		warn(path + ": " + words.English(warning))
	}
	return received, err
}

// openFile is readGame with an error that names the file.
func openFile(path string, settings *config.Settings) (exchange.Received, error) {
	received, err := readGame(path, settings)
	if err != nil {
		return received, fmt.Errorf("cannot open %s: %w", path, err)
	}
	return received, nil
}

// openGame is openFile for one game.
func (p *program) openGame(path string) (*play.Game, error) {
	received, err := openFile(path, p.settings())
	if err == nil && received.Backup != nil {
		err = fmt.Errorf("%s is a backup of many games; take it in with tilewise import", path)
	}
	return received.Game, err
}

// look lets a command see a data folder, which it does not change.
func look(dir string, see func(*store.Store)) {
	st := store.Look(storage.System(), dir, warnOfEvents(false))
	st.UseRefuges(config.Refuges()...)
	see(st)
	_ = st.Close() // It writes only to memory.
}

var eventWarnings = map[saves.EventKind]string{
	saves.SetAside:         "%s is damaged, and nothing in it can be used: %s",
	saves.Recovered:        "%s is damaged, and is taken up to its last sound move: %s",
	saves.ProgressRepaired: "%s is damaged, and only its whole answers are taken: %s",
	saves.Doubtful:         "%s: %s",
	saves.Newer:            "%s is passed over: %s",
	saves.Unreadable:       "%s cannot be read: %s",
}

// warnOfEvents names each file that is not as it should be. A command that writes says where it has kept it.
func warnOfEvents(writes bool) func(saves.Event) {
	return func(event saves.Event) {
		if event.Kind == saves.OnlineOnly {
			warn(event.Path + " has games that are only online, and those are left out")
		}
		format, isWarning := eventWarnings[event.Kind]
		if !isWarning {
			return
		}
		message := fmt.Sprintf(format, event.Path, words.English(event.Err))
		if writes && event.Kept != "" {
			message += "; it is kept as " + event.Kept
		}
		warn(message)
	}
}
