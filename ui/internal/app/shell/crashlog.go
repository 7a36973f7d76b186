package shell

import (
	"path/filepath"

	"tilewise/internal/base/storage"
	"tilewise/internal/base/words"
	"tilewise/ui/internal/screens"
)

const topicCrash screens.Topic = "crash"

// CatchCrashes has the runtime write any crash to the data folder, as a window has no terminal to
// show it in. It returns the log that the last run left, if it crashed.
func CatchCrashes(files storage.Files, dir string) (lastCrash string) {
	running, kept := filepath.Join(dir, "running.log"), filepath.Join(dir, "crash.log")
	if stamp, _ := files.Stat(running); stamp.Size > 0 && files.Rename(running, kept) == nil {
		lastCrash = kept
	}
	_ = storage.LogCrashes(running) // A folder that cannot be written gets its own notice.
	return lastCrash
}

// ReportCrash names the log of a crash to the player.
func (w *Window) ReportCrash(log string) {
	w.Notify(topicCrash, w.kit.Words.Filled("notice.crashed", words.Args{"Path": words.Plain(log)}))
}
