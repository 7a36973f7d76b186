package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"tilewise/config"
	"tilewise/internal/base/storage"
	"tilewise/internal/base/words"
	"tilewise/internal/exchange"
	"tilewise/internal/records"
	"tilewise/internal/saves/backup"
	"tilewise/internal/saves/copies"
	"tilewise/internal/saves/session"
	"tilewise/internal/saves/store"
	"tilewise/logic/play"
)

type importResult struct {
	// importedGame is nil for a Backup.
	*importedGame
	Backup *mergeResult `json:"backup,omitempty"`
	// Result is added or known for a whole game or a backup, and begun for anything else.
	Result string `json:"result"`
	// Joined is further or beside, for a record that was added to a game which the table had.
	Joined string `json:"joined,omitempty"`

	headline string
}

type importedGame struct {
	shown
	Player string `json:"player"`
	Source string `json:"source,omitempty"`
}

func (r importResult) text() string {
	if r.Backup != nil {
		return r.Backup.text()
	}
	what := r.headline
	if name := cmp.Or(r.Player, r.Source); r.Result != "begun" && name != "" {
		what += ", under " + words.Plain(name)
	}
	return what + "\n" + r.shown.text()
}

var joinResults = map[copies.Joined]importResult{
	copies.Known: {Result: "known", headline: "Already in the table"},
	copies.Added: {Result: "added", headline: "Added to the table"},
	copies.Further: {
		Result:   "added",
		Joined:   "further",
		headline: "Its later moves were added to the saved game",
	},
	copies.Beside: {
		Result:   "added",
		Joined:   "beside",
		headline: "Added beside the saved game, which went another way",
	},
}

// importSummary is the result for several files.
type importSummary struct {
	Added   int            `json:"added"`
	Known   int            `json:"known"`
	Begun   int            `json:"begun"`
	Refused int            `json:"refused"`
	Files   []importedFile `json:"files"`
}

type importedFile struct {
	File  string `json:"file"`
	Error string `json:"error,omitempty"`
	*importResult
}

func (s importSummary) text() string {
	return fmt.Sprintf("%d files: %d added, %d already in the table, %d begun, %d refused",
		len(s.Files), s.Added, s.Known, s.Begun, s.Refused)
}

func (p *program) importCommand() *cobra.Command {
	var isOwn bool
	cmd := &cobra.Command{
		Use:   "import FILE...",
		Short: "Add a backup, records or other apps' replays to yours, or take up a save",
		Long: "A record, or a replay of 2048verse or andstatus/game2048, is checked move by move and joins the table.\n" +
			"A save of GNOME 2048 or of the original web game, a position or a code becomes the game in progress;\n" +
			"the one that it replaces is kept. A level of match-3 joins your own, and is dealt.\n" +
			"A backup is merged with what you have, and leaves your settings alone.\n" +
			"FILE may be -. Several files get one summary.",
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error { return p.importFiles(cmd, paths, isOwn) },
	}
	cmd.Flags().BoolVar(&isOwn, "own", false, "mark the records and replays as games that you played")
	return cmd
}

func (p *program) importFiles(cmd *cobra.Command, paths []string, isOwn bool) error {
	source, noHome := p.source(nil)
	dir, err := p.data()
	if err != nil {
		return err
	}
	settings, _ := source.Load()
	st := store.Open(storage.System(), dir, warnOfEvents(true))
	home := backup.Home{Games: st.NewBatch(), Config: source, Adopts: true}
	var (
		summary exchange.Summary
		files   []importedFile
	)
	for _, path := range paths {
		arrival := exchange.Incoming{Name: path, Read: func() (exchange.Received, error) {
			received, err := readGame(path, &settings)
			if received.Backup != nil || received.Level != nil {
				return received, cmp.Or(err, noHome) // Themes and levels would have nowhere to go.
			}
			return received, err
		}}.Take(cmd.Context(), home)
		marked := len(summary.Guests)
		summary.Count(arrival)
		if isOwn {
			err = cmp.Or(err, st.MarkOwn(true, summary.Guests[marked:]...))
		}
		files = append(files, settle(cmd.Context(), home.Games, arrival))
	}
	if summary.Added+summary.Known == 0 && len(summary.ToBegin) > 0 {
		warnOfIdleFlags(cmd, "a position, a code or a save", "own")
	} else if summary.Backups > 0 && len(summary.Guests) == 0 {
		warnOfIdleFlags(cmd, "a backup", "own")
	}
	if err := cmp.Or(err, st.Close()); err != nil {
		return fmt.Errorf("cannot import %s: %w", strings.Join(paths, ", "), err)
	}
	if size := lastSize(summary.ToBegin); size != 0 && size != settings.Board.Size {
		if _, err := source.Set(config.KeySize, strconv.Itoa(size)); errors.Join(noHome, err) != nil {
			const format = "board.size could not be written, so open the game with --size %d: %v"
			warn(fmt.Sprintf(format, size, words.English(cmp.Or(noHome, err))))
		}
	}
	return p.reportImports(cmd, &summary, files)
}

// settle begins a game that has not joined the table.
func settle(ctx context.Context, st *store.Batch, a exchange.Arrival) importedFile {
	if a.Refusal != nil {
		return importedFile{File: a.Name, Error: words.English(a.Refusal)}
	}
	if a.Merged != nil {
		return importedFile{File: a.Name, importResult: mergedFile(a.Name, a.Merged)}
	}
	result := joinResults[a.Joined]
	if a.Record == nil {
		st.Look()
		a.Game = begin(ctx, st.Store, a.Game)
		result = importResult{Result: "begun", headline: "Now the game in progress"}
		if date := records.DailyDate(a.Game.Record().Setup); date != (records.Date{}) {
			result.headline += ", the daily one of " + date.String()
		}
	}
	record := a.Game.Record()
	best := st.Index().Slots[record.Rules.Slot()].Under(record.Rules)
	result.importedGame = &importedGame{summarise(a.Game, best), record.Player, record.Source}
	return importedFile{File: a.Name, importResult: &result}
}

// begin makes a game the one in progress, and returns it. As in a window, a daily deal leads to the
// player's try at it, if they have one.
func begin(ctx context.Context, st *store.Store, game *play.Game) *play.Game {
	if records.IsDailyDeal(game.Record()) {
		if try := records.TakeUp(ctx, st, game); try != "" {
			return session.OfferSaved(st, try, game)
		}
	}
	session.Offer(st, game)
	return game
}

// lastSize returns the size of the last game that has one, or 0.
func lastSize(games []*play.Game) (size int) {
	for _, game := range games {
		size = cmp.Or(game.Record().Rules.Size, size)
	}
	return size
}

func (p *program) reportImports(cmd *cobra.Command, summary *exchange.Summary, files []importedFile) error {
	var err error
	for _, refused := range summary.Refused {
		complain(fmt.Sprintf("cannot import %s: %s", refused.Name, words.English(refused.Err)))
		err = errReported
	}
	counts := map[string]int{}
	for _, file := range files {
		if file.importResult != nil {
			counts[file.Result]++
		}
	}
	var result answer = importSummary{
		Added:   counts["added"],
		Known:   counts["known"],
		Begun:   counts["begun"],
		Refused: len(summary.Refused),
		Files:   files,
	}
	if len(files) == 1 {
		if err != nil {
			return err
		}
		result = files[0].importResult
	}
	return cmp.Or(p.print(cmd, result), err)
}
