package transfer

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"fyne.io/fyne/v2"

	"tilewise/internal/base/storage"
	"tilewise/internal/base/words"
	"tilewise/internal/exchange"
	"tilewise/internal/saves/autosave"
	"tilewise/internal/saves/recordfile"
	"tilewise/logic/play"
	"tilewise/ui/internal/platform/tasks"
	"tilewise/ui/internal/screens"
)

const topicExport screens.Topic = "export"

// CodeLink is the kind of link that has a game's code.
const CodeLink = "code"

// Copy puts a board on the clipboard.
func (t *Transfer) Copy(board string) {
	t.Clipboard.SetContent(board)
	t.toast("notice.copied_board", nil)
}

// CopyCode puts a code on the clipboard, as a link where there can be one.
func (t *Transfer) CopyCode(code string) {
	if t.LinkTo == nil {
		t.Clipboard.SetContent(code)
		t.toast("notice.copied", words.Args{"Value": code})
		return
	}
	t.Clipboard.SetContent(t.LinkTo(CodeLink, code))
	t.toast("notice.copied_link", words.Args{"Value": code})
}

// CopyResult puts a line for a chat on the clipboard, with a link where there can be one. Elsewhere a code
// stands in for its link, as it can be pasted.
func (t *Transfer) CopyResult(line, linkKind, linkText string) {
	switch {
	case t.LinkTo != nil:
		line += " " + t.LinkTo(linkKind, linkText)
	case linkKind == CodeLink:
		line = words.Join(line, linkText)
	}
	t.Clipboard.SetContent(line)
	t.toast("notice.copied_result", nil)
}

// SaveRecord asks where to write a game's record.
func (t *Transfer) SaveRecord(game *play.Game) {
	player := t.Settings.Now().Player
	t.saveAs(game, recordfile.Extension, func() ([]byte, error) { return exchange.Export(game, player) })
}

// SaveVerse asks where to write a game as a 2048verse replay.
func (t *Transfer) SaveVerse(game *play.Game) {
	t.saveAs(game, exchange.VerseExtension, func() ([]byte, error) { return exchange.ExportVerse(game) })
}

// SavePicture asks where to write a picture of a game.
func (t *Transfer) SavePicture(game *play.Game) {
	look, text := t.Kit.Look(), t.Kit.Words.Fixed()
	t.saveAs(game, ".png", func() ([]byte, error) { return t.Games.PNG(game, look, text) })
}

func (t *Transfer) saveAs(game *play.Game, extension string, content func() ([]byte, error)) {
	name := fmt.Sprintf("tilewise-%s-%d%s", game.Record().Rules.Game, game.Record().Score, extension)
	t.save(name, content, tasks.Nothing)
}

// save asks where to write something, and calls saved once it has.
func (t *Transfer) save(name string, content func() ([]byte, error), saved func()) {
	t.askToSave(name, func(file fyne.URIWriteCloser) func() {
		shown := shownName(file, name)
		data, err := content()
		if err = errors.Join(err, write(file, data)); err != nil {
			return t.notSaved(shown, err)
		}
		return func() {
			t.Notices.Withdraw(topicExport)
			t.toast("notice.saved", words.Args{"Path": words.Plain(shown)})
			saved()
		}
	})
}

// Rescue asks where to write files that their data folder cannot take, and calls saved once it has. The
// first gets the chosen name, and the others their own in the same folder.
func (t *Transfer) Rescue(files []autosave.Unsaved, saved func(dir string)) {
	t.askToSave(files[0].Name, func(chosen fyne.URIWriteCloser) func() {
		if err := write(chosen, files[0].Text); err != nil {
			return t.notSaved(shownName(chosen, files[0].Name), err)
		}
		dir := filepath.Dir(chosen.URI().Path())
		for _, file := range files[1:] {
			if err := storage.Export(filepath.Join(dir, file.Name), file.Text); err != nil {
				return t.notSaved(file.Name, err)
			}
		}
		return func() {
			t.Notices.Withdraw(topicExport)
			saved(dir)
		}
	})
}

// askToSave runs a job on the file that the player picks.
func (t *Transfer) askToSave(name string, job func(fyne.URIWriteCloser) (finish func())) {
	t.Dialogs.AskToSave(name, whenPicked(t, topicExport, func(file fyne.URIWriteCloser) {
		t.Tasks.Go(context.Background(), func() func() { return job(file) })
	}))
}

// shownName returns a file's name for the player. An Android document's URI ends in an ID such as
// msf:1000000033, so it goes by the name that was proposed.
func shownName(file fyne.URIWriteCloser, proposed string) string {
	if file.URI().Scheme() == "content" {
		return proposed
	}
	return file.URI().Name()
}

func write(file fyne.URIWriteCloser, data []byte) error {
	_, err := file.Write(data)
	return errors.Join(err, file.Close())
}

func (t *Transfer) notSaved(name string, err error) (finish func()) {
	return func() { t.explain(topicExport, "notice.not_saved", err, words.Args{"Path": words.Plain(name)}) }
}
