package transfer

import (
	"context"
	"errors"
	"io"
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
func (t *Transfer) Paste() { t.receive(io.NopCloser(strings.NewReader(t.Clipboard.Content()))) }

// OpenFile asks for a file to take in.
func (t *Transfer) OpenFile() {
	t.Dialogs.AskToOpen(func(file fyne.URIReadCloser, err error) {
		t.Tasks.Post(context.Background(), func() {
			if err != nil {
				t.fail(topicImport, err)
			} else if file != nil {
				t.receive(file)
			}
		})
	})
}

// receive lets play go on meanwhile, as a long record takes seconds to replay.
func (t *Transfer) receive(from io.ReadCloser) {
	t.Tasks.Go(context.Background(), func() func() {
		received, err := t.read(from)
		switch {
		case err != nil:
			return func() { t.refuse(err) }
		case received.Record != nil:
			return t.join(received.Record)
		}
		return func() {
			t.Warn(nil)
			t.Play(received.Game)
		}
	})
}

func (t *Transfer) read(from io.ReadCloser) (exchange.Received, error) {
	text, err := textfile.ReadAll(from, store.MaxFileSize)
	if err := errors.Join(err, from.Close()); err != nil {
		return exchange.Received{}, err
	}
	return exchange.NewReader(t.Settings.Now()).Parse(text)
}

func (t *Transfer) join(sent *store.File) (finish func()) {
	game, joined, err := exchange.Join(t.Store, sent)
	if err != nil {
		return func() { t.refuse(err) }
	}
	return func() {
		t.Warn(sent.Warning)
		t.toast(joinMessages[joined], words.Args{"Score": t.Kit.Words.Number(game.Record().Score)})
		t.Joined(game.Record().Rules)
	}
}

// Warn names something doubtful in a game that has come in, or with nil takes back what was said of the last.
func (t *Transfer) Warn(warning error) {
	if warning == nil {
		t.Notices.Withdraw(topicImport)
	} else {
		t.explain(topicImport, "notice.opened_with_doubt", warning, nil)
	}
}

func (t *Transfer) refuse(err error) { t.explain(topicImport, "notice.refused", err, nil) }
