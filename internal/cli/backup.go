package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"tilewise/internal/base/words"
	"tilewise/internal/saves/backup"
	"tilewise/internal/saves/store"
)

type backupResult struct {
	Path  string `json:"path"`
	Games int    `json:"games"`
}

func (r backupResult) text() string {
	return fmt.Sprintf("%s has %s", words.Printable(r.Path), english().Count("unsaved.games", r.Games))
}

func (p *program) backupCommand() *cobra.Command {
	var out string
	cmd := &cobra.Command{
		Use:   "backup -o FILE",
		Short: "Write all your games, progress and settings as one zip file",
		Long: "Write your games, bests, stars, marks, reviews, progress, settings, themes and levels as one zip file.\n" +
			"tilewise import FILE adds it to what another machine has, and so does opening it in any window.",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if out == "" {
				return errors.New("name the file to write, as in tilewise backup -o tilewise.zip")
			}
			data, games, err := p.backUp(cmd)
			if err != nil {
				return fmt.Errorf("cannot make a backup: %w", err)
			}
			return p.deliver(cmd, out, data, backupResult{out, games})
		},
	}
	cmd.Flags().StringVarP(&out, "output", "o", "", "write to `FILE`, or for - to standard output")
	return cmd
}

func (p *program) backUp(cmd *cobra.Command) (data []byte, games int, err error) {
	source, err := p.source(nil)
	if err != nil {
		return nil, 0, err
	}
	dir, err := p.data()
	if err != nil {
		return nil, 0, err
	}
	look(dir, func(st *store.Store) { data, games, err = backup.Write(cmd.Context(), st, source) })
	return data, games, err
}

// mergeResult is what import says of a backup.
type mergeResult struct {
	Added   int `json:"games_added"`
	Known   int `json:"games_known"`
	Answers int `json:"answers_added"`
	Themes  int `json:"themes_added"`
	Levels  int `json:"levels_added"`
	// Settings is taken, same or kept: those here differ, and are left alone.
	Settings string   `json:"settings"`
	LeftOut  []string `json:"left_out"`
}

// mergedFile names each file of a backup that could not be taken whole.
func mergedFile(name string, merged *backup.Result) *importResult {
	result := &mergeResult{
		Added:    merged.Added,
		Known:    merged.Known,
		Answers:  merged.Answers,
		Themes:   merged.Own.Themes,
		Levels:   merged.Levels,
		Settings: "same",
		LeftOut:  []string{},
	}
	if merged.Own.HasAdopted {
		result.Settings = "taken"
	} else if len(merged.Own.Choices) > 0 {
		result.Settings = "kept"
	}
	for _, loss := range merged.Lost {
		result.LeftOut = append(result.LeftOut, loss.Name)
		warn(fmt.Sprintf("%s: %s could not be taken whole, because %s", name, loss.Name, words.English(loss.Err)))
	}
	if merged.IsNews() {
		return &importResult{Result: "added", Backup: result}
	}
	return &importResult{Result: "known", Backup: result}
}

func (r *mergeResult) text() string {
	text := fmt.Sprintf("Games: %d added, %d here already\nAlso added: answers in Learn %d, themes %d, levels %d",
		r.Added, r.Known, r.Answers, r.Themes, r.Levels)
	switch r.Settings {
	case "taken":
		text += "\nIts settings are now yours"
	case "kept":
		text += "\nYour settings are left as they are; to take the backup's, open it in the window"
	}
	return text
}
