package shell

import (
	"os"
	"path/filepath"
	"runtime/debug"

	"tilewise/ui/internal/screen"
	"tilewise/ui/internal/words"
)

const topicCrash screen.Topic = "crash"

// CatchCrashes has the runtime write any crash to the data folder, as a window has no terminal to
// show it in. It returns the log that the last run left, if it crashed.
func CatchCrashes(dir string) (lastCrash string) {
	running := filepath.Join(dir, "running.log")
	lastCrash = keepLog(running, filepath.Join(dir, "crash.log"))
	// A folder that cannot be written gets its own notice.
	_ = os.MkdirAll(dir, 0o700)
	file, err := os.OpenFile(running, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err == nil {
		defer file.Close()
		_ = debug.SetCrashOutput(file, debug.CrashOptions{})
	}
	return lastCrash
}

// keepLog moves a log that has anything in it, and returns where to.
func keepLog(from, to string) string {
	info, err := os.Stat(from)
	if err != nil || info.Size() == 0 {
		return ""
	}
	if err := os.Rename(from, to); err != nil {
		return ""
	}
	return to
}

// ReportCrash names the log of a crash to the player.
func (w *Window) ReportCrash(log string) {
	w.Notify(topicCrash, w.kit.Words.Filled("notice.crashed", words.Args{"Path": words.Plain(log)}))
}
