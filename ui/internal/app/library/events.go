package library

import (
	"cmp"

	"fyne.io/fyne/v2"

	"tilewise/internal/base/words"
	"tilewise/internal/saves"
	"tilewise/ui/internal/screens"
)

var eventMessages = map[saves.EventKind]string{
	saves.SetAside:         "notice.set_aside",
	saves.Recovered:        "notice.recovered",
	saves.Doubtful:         "notice.doubtful",
	saves.Newer:            "notice.newer",
	saves.Unreadable:       "notice.unreadable",
	saves.NotSaving:        "notice.not_saving",
	saves.Forked:           "notice.forked",
	saves.ProgressRepaired: "notice.progress_mended",
	saves.OnlineOnly:       "notice.online_only",
	saves.Vanished:         "notice.vanished",
	saves.Restored:         "notice.restored",
}

// ShowEvent shows what has happened to the saved games: on the board, or as a notice.
func (l *Library) ShowEvent(event saves.Event) {
	topic := screens.Topic("file " + event.Path)
	message := eventMessages[event.Kind]
	args := words.Args{"Path": words.Plain(cmp.Or(event.Kept, event.Path))}
	if event.Kind == saves.NotSaving && event.Kept != "" {
		message, args["Folder"] = "notice.rescued", words.Plain(event.Path)
	}
	if event.Kind == saves.OnlineOnly || event.Kind == saves.Vanished {
		topic = screens.Topic(message) // They stay when saving works again.
	}
	switch {
	case event.Kind == saves.Overtaken:
		l.catchUp()
	case event.Kind == saves.NewBest:
		l.followBest()
	case event.Kind == saves.SavingAgain:
		l.needs.Notices.Withdraw(topic)
	case event.Err == nil:
		l.needs.Notices.Notify(topic, l.needs.Words.Filled(message, args))
	default:
		fyne.LogError(event.Path, event.Err)
		l.needs.Notices.Notify(topic, l.needs.Words.Because(message, event.Err, args))
	}
}
