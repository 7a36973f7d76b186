package ui

import (
	"fyne.io/fyne/v2"

	"tilewise/logic/store"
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

// tell shows what happened to the saved games. The path is the topic, so each file gets one notice.
func (w *window) tell(event store.Event) {
	if event.Kind == store.SavingAgain {
		w.notices.Withdraw(event.Path)
		return
	}
	if event.Err != nil {
		fyne.LogError("Saved games", event.Err)
	}
	w.notices.Post(event.Path, func() string {
		return w.kit.Words.Fill(eventMessages[event.Kind], words.Args{"Path": words.Plain(event.Path)})
	})
}
