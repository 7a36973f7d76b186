package storage

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"
)

// The name of a file that is not whole yet. Most sync tools pass over such names.
const draftPrefix, draftSuffix = ".~tilewise-", ".tmp"

// IsDraft reports whether a name is that of a Replace which is under way, or was cut short.
func IsDraft(name string) bool {
	return strings.HasPrefix(name, draftPrefix) && strings.HasSuffix(name, draftSuffix)
}

// Export writes a file that the player has named. A file that is there stays whole if this fails.
func Export(path string, data []byte) error {
	const everyone = 0o666
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return errFolder
	} else if err == nil && isReadOnly(info) {
		return ErrForbidden // A rename would get around the player's wish.
	}
	err := Patiently(func() error { return Explain(replace(path, data, everyone)) })
	if errors.Is(err, ErrForbidden) {
		// A folder that takes no new file may still have this one to write to.
		return Explain(os.WriteFile(path, data, everyone))
	}
	return err
}

func isReadOnly(info fs.FileInfo) bool { return info.Mode().Perm()&0o200 == 0 }

// holdsNothing is true of a device, a pipe and a link to nothing. It does not ask for a regular file, as Go calls
// those of OneDrive irregular.
func holdsNothing(mode fs.FileMode) bool {
	return mode&(fs.ModeDevice|fs.ModeNamedPipe|fs.ModeSocket|fs.ModeSymlink) != 0
}

// replace gives a new file the mode, and leaves an old one its own.
func replace(path string, data []byte, mode fs.FileMode) error {
	// Renaming over a link would cut the file loose from where the player keeps it.
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, missing := os.Lstat(path)
	if missing == nil && holdsNothing(old.Mode()) {
		return os.WriteFile(path, data, mode)
	}
	name := filepath.Join(filepath.Dir(path), draftPrefix+rand.Text()+draftSuffix)
	draft, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	if missing == nil {
		_ = draft.Chmod(old.Mode()) // Some disks have no modes.
	}
	err = cmp.Or(writeThrough(draft, data), draft.Close())
	if err == nil {
		err = rename(name, path)
	}
	if err != nil {
		_ = os.Remove(name)
	}
	return err
}

func writeThrough(file *os.File, data []byte) error {
	if _, err := file.Write(data); err != nil {
		return err
	}
	return file.Sync()
}

// rename syncs the folder too, or a power cut could take the new name back.
func rename(from, to string) error {
	if err := atomic.ReplaceFile(from, to); err != nil {
		return err
	}
	if dir, err := os.Open(filepath.Dir(to)); err == nil {
		_ = dir.Sync() // Windows cannot, and has written the rename through already.
		dir.Close()
	}
	return nil
}

// MakeFolder makes a folder on the disk that a library expects to find there.
func MakeFolder(dir string) error { return Explain(os.MkdirAll(dir, 0o700)) }

func makeFolderFor(path string) error { return MakeFolder(filepath.Dir(path)) }
