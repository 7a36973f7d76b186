package ui

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"tilewise/internal/exchange"
	"tilewise/internal/store"
	"tilewise/internal/textfile"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/ui/internal/words"
)

func (w *window) importFile() {
	w.showDialog(dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if err != nil {
			w.fail(err)
		} else if file != nil {
			w.receive(file)
		}
	}, w.frame))
}

func (w *window) paste() { w.receive(io.NopCloser(strings.NewReader(w.app.Clipboard().Content()))) }

// receive reads and replays on another goroutine, as a long record takes seconds.
func (w *window) receive(from io.ReadCloser) {
	reader := exchange.NewReader(&w.settings)
	go func() {
		var game *play.Game
		text, err := textfile.ReadAll(from, store.MaxFileSize)
		if err = errors.Join(err, from.Close()); err == nil {
			game, err = reader.Parse(text)
		}
		w.do(func() {
			if err != nil {
				w.post("notice.refused", words.Args{"Value": refusal(w.kit.Words, err)})
			} else {
				w.takeIn(game)
			}
		})
	}()
}

func (w *window) takeIn(game *play.Game) {
	record := game.Record()
	if record.Origin != play.Friend {
		w.notices.Withdraw(topicShare)
		w.goTo(record.Rules, game)
		return
	}
	switch added, err := exchange.Join(w.store, game); {
	case err != nil:
		w.fail(err)
		return
	case added:
		w.mention("notice.added", words.Args{"Score": w.kit.Words.Number(record.Score)})
	default:
		w.mention("notice.known", nil)
	}
	w.show(newRecordsScreen(w, record.Rules))
}

func refusal(text *words.Catalog, err error) string {
	if size, ok := errors.AsType[exchange.SizeError](err); ok {
		return text.Fill("refusal.size", words.Args{"Value": fmt.Sprintf("%d×%d", size.Rows, size.Cols)})
	}
	for cause, id := range map[error]string{
		exchange.ErrForeign: "refusal.foreign", exchange.ErrCode: "refusal.code", play.ErrNewer: "refusal.newer", store.ErrCutShort: "refusal.cut",
		grid.ErrTooMany: "refusal.large", textfile.TooLargeError(store.MaxFileSize): "refusal.large",
	} {
		if errors.Is(err, cause) {
			return text.Text(id)
		}
	}
	return text.Fill("refusal.other", words.Args{"Value": words.Plain(err.Error())})
}
