package transfer

import (
	"context"
	"errors"
	"fmt"

	"fyne.io/fyne/v2"

	"tilewise/internal/exchange"
	"tilewise/internal/store"
	"tilewise/logic/play"
	"tilewise/ui/internal/screen"
	"tilewise/ui/internal/words"
)

const topicExport screen.Topic = "export"

// Copy puts a text on the clipboard.
func (t *Transfer) Copy(text string) {
	const mostShown = 40
	t.Clipboard.SetContent(text)
	t.toast("notice.copied", words.Args{"Value": fmt.Sprintf("%.*s", mostShown, text)})
}

// SaveRecord asks where to write a game's record.
func (t *Transfer) SaveRecord(game *play.Game) {
	player := t.Settings.Now().Player
	t.saveAs(game, store.Extension, func() ([]byte, error) { return exchange.Export(game, player) })
}

// SavePicture asks where to write a picture of a game.
func (t *Transfer) SavePicture(game *play.Game) {
	look := t.Kit.Look()
	t.saveAs(game, ".png", func() ([]byte, error) { return t.Games.PNG(game, look) })
}

func (t *Transfer) saveAs(game *play.Game, extension string, content func() ([]byte, error)) {
	name := fmt.Sprintf("tilewise-%s-%d%s", game.Record().Rules.Game, game.Record().Score, extension)
	t.Dialogs.AskToSave(name, func(file fyne.URIWriteCloser, err error) {
		t.Tasks.Post(context.Background(), func() {
			if err != nil {
				t.fail(topicExport, err)
			} else if file != nil {
				t.Tasks.Go(context.Background(), func() func() { return t.write(file, content) })
			}
		})
	})
}

func (t *Transfer) write(file fyne.URIWriteCloser, content func() ([]byte, error)) (finish func()) {
	args := words.Args{"Path": words.Plain(file.URI().Name())}
	data, err := content()
	if err == nil {
		_, err = file.Write(data)
	}
	err = errors.Join(err, file.Close())
	if err != nil {
		args["Value"] = words.Plain(err.Error())
		return func() { t.notify(topicExport, "notice.not_saved", args) }
	}
	return func() {
		t.Notices.Withdraw(topicExport)
		t.toast("notice.saved", args)
	}
}
