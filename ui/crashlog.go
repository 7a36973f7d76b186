package ui

import (
	"os"
	"path/filepath"
	"runtime/debug"
)

// keepCrashLog has the runtime write any crash to the data folder, as a window has no terminal to show it in.
// It returns the log that the last run left, if it crashed. A folder that cannot be written gets its own notice.
func keepCrashLog(dir string) (lastCrash string) {
	live := filepath.Join(dir, "running.log")
	if info, err := os.Stat(live); err == nil && info.Size() > 0 {
		if kept := filepath.Join(dir, "crash.log"); os.Rename(live, kept) == nil {
			lastCrash = kept
		}
	}
	if os.MkdirAll(dir, 0o700) == nil {
		if file, err := os.OpenFile(live, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600); err == nil {
			defer file.Close()
			_ = debug.SetCrashOutput(file, debug.CrashOptions{})
		}
	}
	return lastCrash
}
