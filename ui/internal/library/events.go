package library

import (
	"context"

	"fyne.io/fyne/v2"

	"tilewise/internal/store"
	"tilewise/ui/internal/screen"
	"tilewise/ui/internal/tasks"
	"tilewise/ui/internal/words"
)

var eventMessages = map[store.EventKind]string{
	store.SetAside:   "notice.set_aside",
	store.Recovered:  "notice.recovered",
	store.Newer:      "notice.newer",
	store.Unreadable: "notice.unreadable",
	store.NotSaving:  "notice.not_saving",
	store.Forked:     "notice.forked",
}

// OpenStore opens a data folder, and shows what happens to its files as notices.
func OpenStore(dir string, runner *tasks.Runner, notices screen.Notifier, text *words.Catalog) *store.Store {
	return store.Open(dir, func(event store.Event) {
		runner.Post(context.Background(), func() { showEvent(event, notices, text) })
	})
}

func showEvent(event store.Event, notices screen.Notifier, text *words.Catalog) {
	topic := screen.Topic("file " + event.Path)
	if event.Kind == store.SavingAgain {
		notices.Withdraw(topic)
		return
	}
	if event.Err != nil {
		fyne.LogError("Saved games", event.Err)
	}
	notices.Notify(topic, text.Filled(eventMessages[event.Kind], words.Args{"Path": words.Plain(event.Path)}))
}
