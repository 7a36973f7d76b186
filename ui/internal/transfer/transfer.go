// Package transfer moves games out of the window and into it, by the clipboard and by files.
package transfer

import (
	"sync/atomic"

	"fyne.io/fyne/v2"

	"tilewise/internal/exchange"
	"tilewise/internal/storage"
	"tilewise/internal/store"
	"tilewise/logic/play"
	"tilewise/ui/internal/games"
	"tilewise/ui/internal/kit"
	"tilewise/ui/internal/screen"
	"tilewise/ui/internal/tasks"
	"tilewise/ui/internal/words"
)

// Dialogs ask the player for a file. They call picked from any goroutine, with nil for no file.
type Dialogs interface {
	AskToOpen(picked func(fyne.URIReadCloser, error))
	AskToSave(name string, picked func(fyne.URIWriteCloser, error))
}

// Transfer is all the ways in and out.
type Transfer struct {
	Kit       *kit.Kit
	Tasks     *tasks.Runner
	Notices   screen.Notifier
	Settings  screen.Settings
	Games     games.List
	Store     *store.Store
	Clipboard fyne.Clipboard
	Dialogs   Dialogs
	// LinkTo, if set, turns a code into the link that is shared in its place.
	LinkTo func(code string) string
	// Files has those that are dropped on the window.
	Files storage.Files
	// Play begins a game that has come in. Joined follows a record that has joined the table, Review a
	// replay, and Summarise several files.
	Play      func(*play.Game)
	Joined    func(play.Rules)
	Review    func(play.ID)
	Summarise func(*exchange.Summary)

	isClosed atomic.Bool
}

// explain shows a message that gives the reason for an error.
func (t *Transfer) explain(topic screen.Topic, message string, err error, args words.Args) {
	t.Notices.Notify(topic, t.Kit.Words.Because(message, err, args))
}

func (t *Transfer) toast(message string, args words.Args) {
	t.Notices.Toast(t.Kit.Words.Filled(message, args))
}

func (t *Transfer) fail(topic screen.Topic, err error) { t.explain(topic, "notice.failed", err, nil) }
