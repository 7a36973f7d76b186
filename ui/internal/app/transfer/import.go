package transfer

import (
	"context"
	"errors"
	"io"
	"path/filepath"
	"regexp"
	"strings"

	"fyne.io/fyne/v2"

	"tilewise/internal/base/words"
	"tilewise/internal/exchange"
	"tilewise/internal/saves/copies"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/ui/internal/screens"
)

const topicImport screens.Topic = "import"

var joinMessages = map[copies.Joined]string{
	copies.Known:   "notice.known",
	copies.Added:   "notice.added",
	copies.Further: "notice.further",
	copies.Beside:  "notice.beside",
}

// PuzzlesLink is the kind of link that has the date of five puzzles. It is looked for only in a short text.
const PuzzlesLink, longestMessage = "puzzles", 4096

var puzzlesLink = regexp.MustCompile(`(?i)#` + PuzzlesLink + `=([\d-]*)`)

// Paste takes in what is on the clipboard.
func (t *Transfer) Paste() {
	text := t.Clipboard.Content()
	if link := puzzlesLink.FindStringSubmatch(text[:min(len(text), longestMessage)]); link != nil {
		t.Puzzles(link[1])
		return
	}
	t.ReceiveText(text)
}

// ReceiveText takes in a text as if it had been pasted.
func (t *Transfer) ReceiveText(text string) {
	t.Receive(t.stream("", io.NopCloser(strings.NewReader(text))))
}

// OpenFile asks for a file to take in.
func (t *Transfer) OpenFile() {
	receive := func(file fyne.URIReadCloser) { t.ReceiveFiles([]fyne.URIReadCloser{file}) }
	t.Dialogs.AskToOpen(whenPicked(t, topicImport, receive))
}

// Drop takes in files by their paths.
func (t *Transfer) Drop(paths []string) {
	incoming := make([]exchange.Incoming, len(paths))
	for i, path := range paths {
		read := func() (exchange.Received, error) { return t.reader().ReadFile(t.Files, path) }
		incoming[i] = exchange.Incoming{Name: filepath.Base(path), Read: read}
	}
	t.Receive(incoming...)
}

// ReceiveFiles is Drop for files that have no path.
func (t *Transfer) ReceiveFiles(files []fyne.URIReadCloser) {
	incoming := make([]exchange.Incoming, len(files))
	for i, file := range files {
		incoming[i] = t.stream(file.URI().Name(), file)
	}
	t.Receive(incoming...)
}

// ReceiveCode begins the game of a link's code.
func (t *Transfer) ReceiveCode(code string) {
	t.Receive(exchange.Incoming{Read: func() (exchange.Received, error) {
		game, err := t.reader().ParseCode(code)
		return exchange.Received{Game: game}, err
	}})
}

// Examine explores a link's position, which leaves the game in play alone. Where there is no coach, it
// begins a game there.
func (t *Transfer) Examine(position string, explore func(play.Rules, grid.State)) {
	game, err := t.reader().ParsePosition(position)
	switch {
	case err != nil:
		t.explain(topicImport, "notice.refused", err, nil)
	case t.Games.Of(game.Record().Rules.Game).HasCoach():
		explore(game.Record().Rules, game.State())
	default:
		t.Play(game)
	}
}

func (t *Transfer) stream(name string, from io.ReadCloser) exchange.Incoming {
	return exchange.Incoming{Name: name, Read: func() (exchange.Received, error) {
		received, err := t.reader().Read(from)
		return received.From(name), errors.Join(err, from.Close())
	}}
}

func (t *Transfer) reader() exchange.Reader { return exchange.NewReader(t.Settings.Now()) }

// Receive takes games in, and shows what came of them. Play goes on meanwhile, as a long record takes seconds
// to replay.
func (t *Transfer) Receive(incoming ...exchange.Incoming) {
	switch len(incoming) {
	case 0:
	case 1:
		t.receiveOne(incoming[0], t.show)
	default:
		t.receiveSeveral(incoming)
	}
}

// Keep adds a whole game to the records, as Receive does, but opens no screen for it.
func (t *Transfer) Keep(incoming exchange.Incoming) {
	t.receiveOne(incoming, func(exchange.Arrival) {})
}

func (t *Transfer) receiveOne(incoming exchange.Incoming, show func(exchange.Arrival)) {
	t.Tasks.Go(context.Background(), func() func() {
		arrival := incoming.Take(t.Tasks.Context(), t.newHome())
		return func() {
			failure := "notice.refused"
			if arrival.Backup != nil {
				failure = "notice.merge_failed"
				t.Notices.Withdraw(topicBackup)
			}
			if arrival.Refusal != nil {
				t.explain(topicImport, failure, arrival.Refusal, nil)
				return
			}
			t.Warn(arrival.Warning())
			if arrival.Record != nil {
				score := t.Kit.Words.Number(arrival.Game.Record().Score)
				t.toast(joinMessages[arrival.Joined], words.Args{"Score": score})
			}
			if arrival.Level != nil {
				t.toast("notice.level_kept", nil)
			}
			show(arrival)
		}
	})
}

func (t *Transfer) show(arrival exchange.Arrival) {
	switch {
	case arrival.Merged != nil:
		summary := &exchange.Summary{}
		summary.Count(arrival)
		t.Summarise(summary)
	case arrival.Record == nil:
		t.Play(arrival.Game)
	case arrival.IsReplay():
		t.Review(arrival.Game.Record().ID)
	default:
		t.Joined(arrival.Game.Record().Rules)
	}
}

func (t *Transfer) receiveSeveral(incoming []exchange.Incoming) {
	t.Notices.Notify(topicImport, func() string { return t.Kit.Words.Count("notice.reading", len(incoming)) })
	t.Tasks.Go(context.Background(), func() func() {
		summary, home := &exchange.Summary{}, t.newHome()
		for _, in := range incoming {
			if t.Tasks.Context().Err() != nil {
				return nil
			}
			summary.Count(in.Take(t.Tasks.Context(), home))
		}
		return func() {
			t.Notices.Withdraw(topicImport)
			t.Notices.Withdraw(topicBackup)
			for _, game := range summary.ToBegin {
				t.Play(game)
			}
			t.Tasks.InTurn(func() { t.Summarise(summary) }) // A game that begins closes all other screens.
		}
	})
}

// Warn names something doubtful in a game that has come in. With nil it withdraws the last such notice.
func (t *Transfer) Warn(warning error) {
	if warning == nil {
		t.Notices.Withdraw(topicImport)
	} else {
		t.explain(topicImport, "notice.opened_with_doubt", warning, nil)
	}
}
