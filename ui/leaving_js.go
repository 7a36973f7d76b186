package ui

import (
	"tilewise/internal/base/storage"
	"tilewise/internal/saves/recordfile"
	"tilewise/internal/saves/store"
)

// saveAtLeaving pockets the game in play if the store is behind, as a page that closes waits for no write.
// Fyne's thread stands still meanwhile, for the browser has only one.
func (w *webApp) saveAtLeaving() {
	name := ""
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
