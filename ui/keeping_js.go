package ui

import (
	"context"

	"tilewise/internal/saves/backup"
	"tilewise/ui/internal/app/shell"
	"tilewise/ui/internal/platform/web"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/widgets/kit"
)

// A browser may delete a site's storage, unless it has agreed to keep it.

const topicKeeping screens.Topic = "keeping"

func (w *webApp) reminder() backup.Reminder {
	return backup.Reminder{Files: w.launch.Files, Dir: w.launch.DataDir}
}

// followEndings asks the browser to keep the games once there is one to lose, as Firefox passes the question on to
// the player. If it will not, they are offered a backup now and then.
func (w *webApp) followEndings() {
	latest := w.library.Screen().Latest()
	if !latest.Over || latest.Before == nil || latest == w.ending {
		return
	}
	w.ending = latest
	w.tasks.Go(context.Background(), func() func() {
		if web.IsStorageLasting() {
			return nil
		}
		isFirst, isDue := w.reminder().NoteEnding()
		isGranted := (isFirst || isDue) && web.AskForLastingStorage()
		if isGranted || !isDue {
			return nil
		}
		return func() { w.offer("notice.not_lasting", kit.IconSave, "backup.save", w.saveBackup) }
	})
}

func (w *webApp) noteBackup() {
	w.window.Withdraw(topicKeeping)
	w.tasks.Run(w.reminder().Restart)
}

// explainEmptyHomeScreen is for the first start. An app that Safari puts on the home screen gets storage of its own.
func (w *webApp) explainEmptyHomeScreen() {
	if web.IsSafarisApp() {
		w.offer("notice.own_storage", kit.IconFolder, "backup.open", w.transfer.OpenFile)
	}
}

func (w *webApp) offer(message string, icon kit.Icon, action string, do func()) {
	label := w.kit.Words.Label
	w.window.Offer(topicKeeping, label(message), shell.Action{Icon: icon, Label: label(action), Do: do})
}
