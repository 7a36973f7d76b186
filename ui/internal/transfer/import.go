package transfer

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"fyne.io/fyne/v2"

	"tilewise/internal/exchange"
	"tilewise/internal/store"
	"tilewise/internal/textfile"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/ui/internal/screen"
	"tilewise/ui/internal/words"
)

const topicImport screen.Topic = "import"

var refusalMessages = map[error]string{
	exchange.ErrForeign: "refusal.foreign",
	exchange.ErrCode:    "refusal.code",
	play.ErrNewer:       "refusal.newer",
	store.ErrCutShort:   "refusal.cut",
	grid.ErrTooMany:     "refusal.large",

	textfile.TooLargeError(store.MaxFileSize): "refusal.large",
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
		game, err := t.read(from)
		switch {
		case err != nil:
			return func() { t.refuse(err) }
		case game.Record().Origin == play.Friend:
			return t.join(game)
		}
		return func() {
			t.Notices.Withdraw(topicImport)
			t.Play(game)
		}
	})
}

func (t *Transfer) read(from io.ReadCloser) (*play.Game, error) {
	text, err := textfile.ReadAll(from, store.MaxFileSize)
	if err := errors.Join(err, from.Close()); err != nil {
		return nil, err
	}
	return exchange.NewReader(t.Settings.Now()).Parse(text)
}

func (t *Transfer) join(game *play.Game) (finish func()) {
	added, err := exchange.Join(t.Store, game)
	if err != nil {
		return func() { t.fail(topicImport, err) }
	}
	return func() {
		t.Notices.Withdraw(topicImport)
		if added {
			t.toast("notice.added", words.Args{"Score": t.Kit.Words.Number(game.Record().Score)})
		} else {
			t.toast("notice.known", nil)
		}
		t.ShowRecords(game.Record().Rules)
	}
}

func (t *Transfer) refuse(err error) {
	t.notify(topicImport, "notice.refused", words.Args{"Value": reason(t.Kit.Words, err)})
}

func reason(text *words.Catalog, err error) string {
	if size, ok := errors.AsType[exchange.SizeError](err); ok {
		return text.Fill("refusal.size", words.Args{"Value": fmt.Sprintf("%d×%d", size.Rows, size.Cols)})
	}
	for cause, message := range refusalMessages {
		if errors.Is(err, cause) {
			return text.Text(message)
		}
	}
	return text.Fill("refusal.other", words.Args{"Value": words.Plain(err.Error())})
}
