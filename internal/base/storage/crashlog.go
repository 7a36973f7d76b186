package storage

import (
	"os"
	"runtime/debug"
)

// LogCrashes has the runtime append any crash to a file.
func LogCrashes(path string) error {
	if err := makeFolderFor(path); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return Explain(err)
	}
	defer file.Close()
	return debug.SetCrashOutput(file, debug.CrashOptions{})
}
