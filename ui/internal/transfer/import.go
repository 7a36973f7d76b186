package transfer

import (
	"context"
	"errors"
	"io"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"tilewise/internal/exchange"
	"tilewise/internal/store"
	"tilewise/internal/textfile"
	"tilewise/ui/internal/screen"
	"tilewise/ui/internal/words"
)

const topicImport screen.Topic = "import"

var joinMessages = map[store.Joined]string{
	store.Known:   "notice.known",
	store.New:     "notice.added",
	store.Further: "notice.further",
	store.Beside:  "notice.beside",
}

// Paste takes in what is on the clipboard.
func (t *Transfer) Paste() {
	t.Receive(t.stream("", io.NopCloser(strings.NewReader(t.Clipboard.Content()))))
}

// OpenFile asks for a file to take in.
func (t *Transfer) OpenFile() {
	t.Dialogs.AskToOpen(func(file fyne.URIReadCloser, err error) {
		t.Tasks.Post(context.Background(), func() {
			if err != nil {
				t.fail(topicImport, err)
			} else if file != nil {
				t.Receive(t.stream("", file))
			}
		})
	})
}

// Drop takes in files by their paths.
func (t *Transfer) Drop(paths []string) {
	incoming := make([]exchange.Incoming, len(paths))
	for i, path := range paths {
		read := func() ([]byte, error) { return textfile.Read(t.Files, path, store.MaxFileSize) }
		incoming[i] = t.incoming(filepath.Base(path), read)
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

func (t *Transfer) stream(name string, from io.ReadCloser) exchange.Incoming {
	return t.incoming(name, func() ([]byte, error) {
		text, err := textfile.ReadAll(from, store.MaxFileSize)
		return text, errors.Join(err, from.Close())
	})
}

func (t *Transfer) incoming(name string, read func() ([]byte, error)) exchange.Incoming {
	return exchange.Incoming{Name: name, Read: func() (exchange.Received, error) {
		text, err := read()
		if err != nil {
			return exchange.Received{}, err
		}
		return exchange.NewReader(t.Settings.Now()).Parse(text)
	}}
}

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

// Keep is Receive for a whole game, which leaves the screen as it is.
func (t *Transfer) Keep(incoming exchange.Incoming) {
	t.receiveOne(incoming, func(exchange.Arrival) {})
}

func (t *Transfer) receiveOne(incoming exchange.Incoming, show func(exchange.Arrival)) {
	t.Tasks.Go(context.Background(), func() func() {
		arrival := incoming.Take(t.Store)
		return func() {
			if arrival.Refusal != nil {
				t.explain(topicImport, "notice.refused", arrival.Refusal, nil)
				return
			}
			t.Warn(arrival.Warning())
			if arrival.Record != nil {
				score := t.Kit.Words.Number(arrival.Game.Record().Score)
				t.toast(joinMessages[arrival.Joined], words.Args{"Score": score})
			}
			show(arrival)
		}
	})
}

func (t *Transfer) show(arrival exchange.Arrival) {
	switch record := arrival.Game.Record(); {
	case arrival.Record == nil:
		t.Play(arrival.Game)
	case arrival.IsReplay():
		t.Review(record.ID)
	default:
		t.Joined(record.Rules)
	}
}

func (t *Transfer) receiveSeveral(incoming []exchange.Incoming) {
	t.Notices.Notify(topicImport, func() string { return t.Kit.Words.Count("notice.reading", len(incoming)) })
	t.Tasks.Go(context.Background(), func() func() {
		summary := &exchange.Summary{}
		for _, in := range incoming {
			if t.isClosed.Load() {
				return nil
			}
			summary.Count(in.Take(t.Store))
		}
		return func() {
			t.Notices.Withdraw(topicImport)
			for _, game := range summary.ToBegin {
				t.Play(game)
			}
			t.Tasks.InTurn(func() { t.Summarise(summary) }) // A game that begins closes all other screens.
		}
	})
}

// Close leaves out the files that still wait, so that quitting does not.
func (t *Transfer) Close() { t.isClosed.Store(true) }

// Warn names something doubtful in a game that has come in, or with nil takes back what was said of the last.
func (t *Transfer) Warn(warning error) {
	if warning == nil {
		t.Notices.Withdraw(topicImport)
	} else {
		t.explain(topicImport, "notice.opened_with_doubt", warning, nil)
	}
}
