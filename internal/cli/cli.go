// Package cli reads the command line, and runs the commands that need no window.
package cli

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"sync"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"tilewise/config"
	"tilewise/internal/base/textfile"
	"tilewise/internal/base/words"
	"tilewise/internal/cli/startup"
	"tilewise/logic/play"
	"tilewise/theme"
)

// errReported fails a command that has already said why.
var errReported = errors.New("reported")

// Painter returns a PNG picture of a game.
type Painter func(*play.Game, *theme.Look) ([]byte, error)

// program holds the flags that every command takes.
type program struct {
	configPath, dataDir string
	json                bool
	paint               Painter
	// loaded is nil until settings has been called.
	loaded *config.Settings
}

// Main runs the process's command line and returns its exit status. With no command it calls openWindow.
func Main(version string, paint Painter, openWindow func(startup.Launch) error) int {
	cobra.MousetrapHelpText = "" // Or a double click in Windows's Explorer would end the app at once.
	attachConsole()
	p := &program{paint: paint}
	root := p.windowCommand(openWindow)
	root.Version, root.SilenceErrors, root.SilenceUsage = version, true, true
	flags := root.PersistentFlags()
	flags.StringVar(&p.configPath, "config", "", "read the settings from `FILE`")
	flags.StringVar(&p.dataDir, "data-dir", "", "keep the saved games in `DIR`")
	flags.BoolVar(&p.json, "json", false, "print one JSON object a line")
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok && invalid.GetFlag().Value.Type() != "string" {
			err = fmt.Errorf("--%s cannot be %q", invalid.GetFlag().Name, invalid.GetValue())
		}
		return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
	})
	root.AddCommand(
		p.moveCommand(),
		p.showCommand(),
		p.configCommand(),
		p.swapCommand(),
		p.hintCommand(),
		p.habitsCommand(),
		p.selfplayCommand(),
		p.reviewCommand(),
		p.recordsCommand(),
		p.exportCommand(),
		p.importCommand(),
		p.puzzlesCommand(),
		p.drillsCommand(),
		p.backupCommand(),
	)

	root.SetArgs(withBoardsAsText(withHome(os.Args[1:])))
	err := root.Execute()
	if err == nil {
		return 0
	}
	if !errors.Is(err, errReported) {
		complain(words.English(err))
	}
	return 1
}

// dashedBoard begins with a ruled line or an empty cell, and has no flag's name.
var dashedBoard = regexp.MustCompile(`^-+[\s,;|+]`)

// withBoardsAsText puts a space before each board that would be taken for a flag.
func withBoardsAsText(args []string) []string {
	marked := make([]string, len(args))
	for i, arg := range args {
		marked[i] = dashedBoard.ReplaceAllString(arg, " $0")
	}
	return marked
}

func complain(message string) {
	firstLine, _, _ := strings.Cut(message, "\n")
	_, _ = fmt.Fprintln(os.Stderr, "tilewise:", words.Printable(firstLine))
}

// warn names something that does not stop a command.
func warn(message string) { complain("warning: " + message) }

// answer is a result that can be printed for people, or as JSON.
type answer interface{ text() string }

// english words the results, which are the same in every language.
var english = sync.OnceValue(func() *words.Catalog { return words.New("en") })

func (p *program) print(cmd *cobra.Command, result answer) error {
	if p.json {
		return printJSON(cmd.OutOrStdout(), result)
	}
	_, err := fmt.Fprintln(cmd.OutOrStdout(), result.text())
	return err
}

func printJSON(to io.Writer, result answer) error {
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(result); err != nil {
		return err
	}
	_, err := to.Write(textfile.EscapeControls(line.Bytes()))
	return err
}

// source fails where there is no home folder, but still returns one that gives the defaults.
func (p *program) source(flags map[config.Key]*pflag.Flag) (*config.Source, error) {
	if p.configPath != "" {
		return config.NewSource(p.configPath, flags), nil
	}
	path, err := config.DefaultPath()
	if err != nil {
		return config.NewSource(os.DevNull, flags), fmt.Errorf("%w, so give --config", err)
	}
	return config.NewSource(path, flags), nil
}

// settings returns those in force, and reads them only once. It is for commands that pass over their faults.
func (p *program) settings() *config.Settings {
	if p.loaded == nil {
		source, _ := p.source(nil)
		settings, _ := source.Load()
		p.loaded = &settings
	}
	return p.loaded
}

func (p *program) data() (string, error) {
	if p.dataDir != "" {
		return p.dataDir, nil
	}
	dir, err := config.DefaultDataDir()
	if err != nil {
		return "", fmt.Errorf("%w, so give --data-dir", err)
	}
	return dir, nil
}

func completeWith(cmd *cobra.Command, flag string, choices ...string) {
	// It fails only for a flag that does not exist.
	_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
}
