package ui

import (
	"errors"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"tilewise/internal/exchange"
	"tilewise/internal/store"
	"tilewise/logic/play"
	"tilewise/ui/internal/kit"
	"tilewise/ui/internal/picture"
	"tilewise/ui/internal/words"
)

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

// shareTiles returns the ways to pass a game on.
func (p *picker) shareTiles(game *play.Game) fyne.CanvasObject {
	w, label := p.w, p.w.kit.Words.Label
	code := exchange.Code(game.Record().Setup)
	codeCaption := label("menu.no_code")
	if code != "" {
		codeCaption = kit.Fixed(code)
	}
	codeTile := p.addItem(kit.IconCode, "menu.code", codeCaption, func() { w.copyText(code) })
	codeTile.SetEnabled(code != "")
	return p.items(codeTile,
		p.addItem(kit.IconCopy, "menu.position", label("menu.position_hint"), func() { w.copyText(game.State().String()) }),
		p.addItem(kit.IconSave, "menu.export", label("menu.export_hint"), func() { w.exportRecord(game) }),
		p.addItem(kit.IconPicture, "menu.picture", label("menu.picture_hint"), func() { w.exportPicture(game) }))
}

// sharingScreen is the picker that a replay opens, and returns to.
type sharingScreen struct {
	picker
	leave func()
}

func (s *sharingScreen) back() { s.leave() }

func (s *replayScreen) openSharing() {
	sharing := &sharingScreen{picker{w: s.w, chosen: -1}, func() { s.w.show(s) }}
	sharing.sheet = s.w.kit.NewSheet(s.w.kit.Words.Label("menu.share"), sharing.leave, sharing.shareTiles(s.game))
	s.w.show(sharing)
}
