package ui

import (
	"context"

	"tilewise/internal/base/storage"
	"tilewise/internal/saves/backup"
	"tilewise/internal/saves/recordfile"
	"tilewise/internal/saves/store"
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

// saveAtLeaving pockets the game in play if the store is behind, as a page that closes waits for no write.
// Fyne's thread stands still meanwhile, for the browser has only one.
func (w *webApp) saveAtLeaving() {
	name := ""
	w.keepDrill()
	if w.store.IsBehind() && w.window.Top() != nil && !w.tasks.Awaiting() {
		record := w.library.Screen().Record()
		text, _ := recordfile.Export(record) // A record that has been played can be written.
		name = string(record.ID)
		storage.Pocket{}.Put(name, text)
	}
	go func() {
		if w.store.Flush() == nil {
			storage.Pocket{}.Drop(name)
		}
	}()
}

// emptyPocket brings what saveAtLeaving has left into the data folder.
func emptyPocket(files storage.Files, dir string) {
	var pocket storage.Pocket
	for name, text := range pocket.All() {
		if store.TakeBack(files, dir, text) == nil {
			pocket.Drop(name)
		}
	}
}
