package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"tilewise/config"
	"tilewise/internal/exchange"
	"tilewise/internal/records"
	"tilewise/internal/session"
	"tilewise/internal/storage"
	"tilewise/internal/store"
	"tilewise/logic/play"
	"tilewise/ui/internal/words"
)

type importResult struct {
	shown
	Player string `json:"player"`
	Source string `json:"source,omitempty"`
	// Result is added or known for a whole game, and begun for anything else.
	Result string `json:"result"`
	// Joined is further or beside, for a record that was added to a game which the table had.
	Joined string `json:"joined,omitempty"`

	headline string
}

func (r importResult) text() string {
	what := r.headline
	if name := cmp.Or(r.Player, r.Source); r.Result != "begun" && name != "" {
		what += ", under " + words.Plain(name)
	}
	return what + "\n" + r.shown.text()
}

var joinResults = map[store.Joined]importResult{
	store.Known: {Result: "known", headline: "Already in the table"},
	store.New:   {Result: "added", headline: "Added to the table"},
	store.Further: {
		Result:   "added",
		Joined:   "further",
		headline: "Its later moves were added to the saved game",
	},
	store.Beside: {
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
		Short: "Add records and other apps' replays to the table, or take up a save",
		Long: "A record, or a replay of 2048verse or andstatus/game2048, is checked move by move and joins the table.\n" +
			"A save of GNOME 2048 or of the original web game, a position or a code becomes the game in progress;\n" +
			"the one that it replaces is kept. FILE may be -. Several files get one summary.",
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error { return p.importFiles(cmd, paths, isOwn) },
	}
	cmd.Flags().BoolVar(&isOwn, "own", false, "mark the replays as games that you played")
	return cmd
}

func (p *program) importFiles(cmd *cobra.Command, paths []string, isOwn bool) error {
	source, noHome := p.source(nil)
	dir, err := p.data()
	if err != nil {
		return err
	}
	settings, _ := source.Load()
	st := store.Open(storage.System(), dir, warnOfEvents(cmd, true))
	var (
		summary exchange.Summary
		files   []importedFile
	)
	for _, path := range paths {
		read := func() (exchange.Received, error) { return readGame(cmd, path, &settings) }
		arrival := exchange.Incoming{Name: path, Read: read}.Take(st)
		summary.Count(arrival)
		files = append(files, settle(cmd.Context(), st, arrival))
	}
	if isOwn {
		err = st.MarkOwn(true, summary.Replays...)
	}
	if err := cmp.Or(err, st.Close()); err != nil {
		return fmt.Errorf("cannot import %s: %w", strings.Join(paths, ", "), err)
	}
	if size := lastSize(summary.ToBegin); size != 0 && size != settings.Board.Size {
		if _, err := source.Set(config.KeySize, strconv.Itoa(size)); errors.Join(noHome, err) != nil {
			const format = "board.size could not be written, so open the game with --size %d: %v"
			warn(cmd, fmt.Sprintf(format, size, cmp.Or(noHome, err)))
		}
	}
	return p.reportImports(cmd, &summary, files)
}

// settle begins a game that has not joined the table.
func settle(ctx context.Context, st *store.Store, a exchange.Arrival) importedFile {
	if a.Refusal != nil {
		return importedFile{File: a.Name, Error: a.Refusal.Error()}
	}
	result := joinResults[a.Joined]
	if a.Record == nil {
		a.Game = begin(ctx, st, a.Game)
		result = importResult{Result: "begun", headline: "Now the game in progress"}
	}
	record := a.Game.Record()
	result.shown = summarise(a.Game, st.Shelves().Slots[record.Rules.Slot()].Of(record.Rules))
	result.Player, result.Source = record.Player, record.Source
	return importedFile{File: a.Name, importResult: &result}
}

// begin makes a game the one in progress, and returns it. As in a window, today's daily deal leads to the
// player's try at it, if they have one.
func begin(ctx context.Context, st *store.Store, game *play.Game) *play.Game {
	st.Refresh()
	if records.IsDailyDeal(game.Record(), records.DateOf(time.Now())) {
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
		complain(cmd.ErrOrStderr(), fmt.Sprintf("cannot import %s: %v", refused.Name, refused.Err))
		err = errReported
	}
	var result answer = importSummary{
		Added:   summary.Added,
		Known:   summary.Known,
		Begun:   len(summary.ToBegin),
		Refused: len(summary.Refused),
		Files:   files,
	}
	if len(files) == 1 {
		if err != nil {
			return err
		}
		result = files[0].importResult
	}
	return cmp.Or(p.print(cmd.OutOrStdout(), result), err)
}
