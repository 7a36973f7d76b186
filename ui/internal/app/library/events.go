package library

import (
	"cmp"

	"fyne.io/fyne/v2"

	"tilewise/internal/base/words"
	"tilewise/internal/saves/store"
	"tilewise/ui/internal/screens"
)

var eventMessages = map[store.EventKind]string{
	store.SetAside:       "notice.set_aside",
	store.Recovered:      "notice.recovered",
	store.Doubtful:       "notice.doubtful",
	store.Newer:          "notice.newer",
	store.Unreadable:     "notice.unreadable",
	store.NotSaving:      "notice.not_saving",
	store.Forked:         "notice.forked",
	store.ProgressMended: "notice.progress_mended",
	store.OnlineOnly:     "notice.online_only",
	store.Vanished:       "notice.vanished",
	store.Restored:       "notice.restored",
}

// ShowEvent shows what has happened to the saved games: on the board, or as a notice.
func (l *Library) ShowEvent(event store.Event) {
	topic := screens.Topic("file " + event.Path)
	message := eventMessages[event.Kind]
	args := words.Args{"Path": words.Plain(cmp.Or(event.Kept, event.Path))}
	if event.Kind == store.NotSaving && event.Kept != "" {
		message, args["Folder"] = "notice.rescued", words.Plain(event.Path)
	}
	if event.Kind == store.OnlineOnly || event.Kind == store.Vanished {
		topic = screens.Topic(message) // They stay when saving works again.
	}
	switch {
	case event.Kind == store.Overtaken:
		l.catchUp()
	case event.Kind == store.NewBest:
		l.followBest()
	case event.Kind == store.SavingAgain:
		l.needs.Notices.Withdraw(topic)
	case event.Err == nil:
		l.needs.Notices.Notify(topic, l.needs.Words.Filled(message, args))
	default:
		fyne.LogError(event.Path, event.Err)
		l.needs.Notices.Notify(topic, l.needs.Words.Because(message, event.Err, args))
	}
}
