// Package transfer moves games out of the window and into it, by the clipboard and by files.
package transfer

import (
	"context"
	"io"

	"fyne.io/fyne/v2"

	"tilewise/config"
	"tilewise/internal/base/storage"
	"tilewise/internal/base/words"
	"tilewise/internal/exchange"
	"tilewise/internal/saves/store"
	"tilewise/logic/play"
	"tilewise/ui/internal/games"
	"tilewise/ui/internal/platform/tasks"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/widgets/kit"
)

// Dialogs ask the player for a file. They call picked from any goroutine, with nil for no file.
type Dialogs interface {
	AskToOpen(picked func(fyne.URIReadCloser, error))
	AskToSave(name string, picked func(fyne.URIWriteCloser, error))
}

// Needs is what a Transfer works with.
type Needs struct {
	Kit       *kit.Kit
	Tasks     *tasks.Runner
	Notices   screens.Notifier
	Settings  screens.Settings
	Games     games.List
	Store     *store.Store
	Config    *config.Source
	Clipboard fyne.Clipboard
	Dialogs   Dialogs
	// LinkTo, if set, returns the link of a kind, such as code, to a text.
	LinkTo func(kind, text string) string
	// Files reads what is dropped on the window.
	Files storage.Files
	// Play begins a position, a code or a save that has come in.
	Play func(*play.Game)
	// Puzzles opens those of the date that a link has.
	Puzzles func(date string)
	// Joined shows the table that a record has joined.
	Joined func(play.Rules)
	// Review opens another app's replay.
	Review func(play.ID)
	// Summarise says what became of a backup, or of several files.
	Summarise func(*exchange.Summary)
}

// Transfer is all the ways in and out.
type Transfer struct {
	Needs
	// isPacking is true while a backup is being made.
	isPacking bool
}

// New returns a transfer. When its runner stops, it drops the files that are not read yet.
func New(needs Needs) *Transfer { return &Transfer{Needs: needs} }

// explain shows a message that gives the reason for an error.
func (t *Transfer) explain(topic screens.Topic, message string, err error, args words.Args) {
	t.Notices.Notify(topic, t.Kit.Words.Because(message, err, args))
}

func (t *Transfer) toast(message string, args words.Args) {
	t.Notices.Toast(t.Kit.Words.Filled(message, args))
}

// whenPicked returns the callback for a dialog. It hands over the file in its turn, if one was picked.
func whenPicked[File io.Closer](t *Transfer, topic screens.Topic, use func(File)) func(File, error) {
	return func(file File, err error) {
		t.Tasks.Post(context.Background(), func() {
			if err != nil {
				t.explain(topic, "notice.failed", err, nil)
			} else if io.Closer(file) != nil {
				use(file)
			}
		})
	}
}
