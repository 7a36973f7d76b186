package ui

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"tilewise/internal/textfile"
	"tilewise/logic/exchange"
	"tilewise/logic/play"
	"tilewise/logic/store"
	"tilewise/ui/internal/picture"
	"tilewise/ui/internal/words"
)

const (
	topicShare = "share"
	// mentionTime is how long a notice stays that only confirms something.
	mentionTime = 5 * time.Second
)

func (w *window) post(id string, args words.Args) {
	w.mentions++
	w.notices.Post(topicShare, func() string { return w.kit.Words.Fill(id, args) })
}

// mention posts a notice that goes by itself.
func (w *window) mention(id string, args words.Args) {
	w.post(id, args)
	mine := w.mentions
	time.AfterFunc(mentionTime, func() {
		w.do(func() {
			if w.mentions == mine {
				w.notices.Withdraw(topicShare)
			}
		})
	})
}

func (w *window) fail(err error) {
	w.post("notice.failed", words.Args{"Value": words.Plain(err.Error())})
}

func (w *window) copyText(text string) {
	w.app.Clipboard().SetContent(text)
	w.mention("notice.copied", words.Args{"Value": fmt.Sprintf("%.40s", text)})
}

func (w *window) exportRecord(game *play.Game) {
	w.saveAs(game, store.Extension, func() ([]byte, error) { return exchange.Export(game, w.settings.Player) })
}

func (w *window) exportPicture(game *play.Game) {
	w.saveAs(game, ".png", func() ([]byte, error) { return picture.PNG(game, w.kit.Look()) })
}

func (w *window) saveAs(game *play.Game, extension string, content func() ([]byte, error)) {
	chooser := dialog.NewFileSave(func(file fyne.URIWriteCloser, err error) {
		if err != nil {
			w.fail(err)
		} else if file != nil {
			w.write(file, content)
		}
	}, w.frame)
	chooser.SetFileName(fmt.Sprintf("tilewise-%s-%d%s", game.Record().Rules.Game, game.Record().Score, extension))
	w.showDialog(chooser)
}

func (w *window) write(file fyne.URIWriteCloser, content func() ([]byte, error)) {
	data, err := content()
	if err == nil {
		_, err = file.Write(data)
	}
	name := words.Plain(file.URI().Name())
	if err = errors.Join(err, file.Close()); err != nil {
		w.post("notice.not_saved", words.Args{"Path": name, "Value": words.Plain(err.Error())})
	} else {
		w.mention("notice.saved", words.Args{"Path": name})
	}
}

func (w *window) showDialog(chooser *dialog.FileDialog) {
	w.dialog = chooser
	chooser.SetOnClosed(func() {
		w.dialog = nil
		w.frame.Canvas().Unfocus()
	})
	chooser.Show()
	if !Phone {
		chooser.Resize(w.frame.Canvas().Size().SubtractWidthHeight(32, 32))
	}
}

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
	reader := w.settings.Reader()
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
		play.ErrFull: "refusal.large", textfile.TooLargeError(store.MaxFileSize): "refusal.large",
	} {
		if errors.Is(err, cause) {
			return text.Text(id)
		}
	}
	return text.Fill("refusal.other", words.Args{"Value": words.Plain(err.Error())})
}
