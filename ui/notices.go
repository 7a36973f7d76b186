package ui

import (
	"time"

	"fyne.io/fyne/v2"

	"tilewise/internal/store"
	"tilewise/ui/internal/words"
)

const (
	topicShare  = "share"
	mentionTime = 3 * time.Second
)

func (w *window) post(id string, args words.Args) {
	w.toast.Hide()
	w.notices.Post(topicShare, func() string { return w.kit.Words.Fill(id, args) })
}

// mention confirms something for a moment, and takes back the notice of an earlier failure.
func (w *window) mention(id string, args words.Args) {
	w.notices.Withdraw(topicShare)
	w.toast.Say(func() string { return w.kit.Words.Fill(id, args) })
	w.mentions++
	mine := w.mentions
	time.AfterFunc(mentionTime, func() {
		w.do(func() {
			if w.mentions == mine {
				w.toast.Hide()
			}
		})
	})
}

func (w *window) fail(err error) {
	w.post("notice.failed", words.Args{"Value": words.Plain(err.Error())})
}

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
