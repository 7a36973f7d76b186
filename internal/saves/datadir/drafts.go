package datadir

import (
	"path/filepath"
	"strings"
	"time"

	"tilewise/internal/base/storage"
)

// SweepDrafts deletes, among the names in a folder, what is left of writes that a kill cut short.
func (f *Folder) SweepDrafts(dir string, names []string) {
	for _, name := range names {
		path := filepath.Join(dir, name)
		if !f.isAbandonedDraft(path) && !isDraftOfFirstRelease(name) {
			continue
		}
		// With the lock held, no other window is in the middle of writing a game.
		if unlock, err := f.LockOutWriters(); err == nil {
			_ = f.Remove(path)
			unlock()
		}
	}
}

// isAbandonedDraft goes by its age, as the settings are written without the lock.
func (f *Folder) isAbandonedDraft(path string) bool {
	if !storage.IsDraft(filepath.Base(path)) {
		return false
	}
	stamp, err := f.Stat(path)
	return err == nil && time.Since(time.Unix(0, stamp.Modified)) > time.Minute
}

// isDraftOfFirstRelease knows them by the number after the file's name.
func isDraftOfFirstRelease(name string) bool {
	target := strings.TrimRight(name, "0123456789")
	return target != name && (target == IndexName || RecordID(target) != "")
}
