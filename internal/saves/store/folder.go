package store

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"tilewise/internal/base/storage"
	"tilewise/logic/play"
)

// The folders in a data folder, which a backup has too.
const (
	gamesName    = "games"
	reviewsName  = "reviews"
	progressName = "progress"
	marksName    = "own"
	damagedName  = "damaged"
)

// folder is a data folder.
type folder struct {
	storage.Files
	dir string
	// skipsDownloads has read fail on a file that is only online.
	skipsDownloads bool
}

func (f folder) games() string   { return filepath.Join(f.dir, gamesName) }
func (f folder) reviews() string { return filepath.Join(f.dir, reviewsName) }
func (f folder) damaged() string { return filepath.Join(f.dir, damagedName) }
func (f folder) index() string   { return filepath.Join(f.dir, indexName) }

func (f folder) record(id play.ID) string { return filepath.Join(f.games(), string(id)+Extension) }
func (f folder) review(id play.ID) string { return filepath.Join(f.reviews(), string(id)+".json") }

// idOf returns the game whose record has this name, or "".
func idOf(name string) play.ID { return idBefore(Extension, name) }

// reviewedID is idOf for a review.
func reviewedID(name string) play.ID { return idBefore(".json", name) }

func idBefore(extension, name string) play.ID {
	if stem, found := strings.CutSuffix(name, extension); found && play.ID(stem).Valid() {
		return play.ID(stem)
	}
	return ""
}

// idsOf keeps the order of the names, which for the player's own games is that of their start.
func idsOf(names []string) (ids []play.ID) {
	for _, name := range names {
		if id := idOf(name); id != "" {
			ids = append(ids, id)
		}
	}
	return ids
}

// lock keeps other writers out of the folder. No reader takes it.
func (f folder) lock() (unlock func(), err error) { return f.Lock(filepath.Join(f.dir, "lock")) }

// contents is a file as it was at one moment.
type contents struct {
	path  string
	stamp storage.Stamp
	data  []byte
}

// read tries again if the file has changed under it, or a sound one would pass for cut short.
func (f folder) read(path string) (file contents, err error) {
	const tries = 5
	file.path = path
	for range tries {
		if file.stamp, err = f.Stat(path); err != nil {
			return file, err
		}
		if file.stamp.OnlineOnly && f.skipsDownloads {
			return file, errOnlineOnly
		}
		file.data, err = f.Read(path, MaxFileSize)
		if err != nil || int64(len(file.data)) == file.stamp.Size {
			return file, err
		}
	}
	return file, storage.ErrChanged
}

// change does something with the folder locked. It fails with storage.ErrChanged unless a file is still
// as it was read, or still missing.
func (f folder) change(was contents, do func() error) error {
	return storage.Patiently(func() error {
		unlock, err := f.lock()
		if err != nil {
			return err
		}
		defer unlock()
		now, err := f.read(was.path)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		if now.stamp != was.stamp || !bytes.Equal(now.data, was.data) {
			return storage.ErrChanged
		}
		return do()
	})
}

// move and discard are changes, so they lose nothing that was not read.
func (f folder) move(file contents, to string) error {
	return f.change(file, func() error { return f.Rename(file.path, to) })
}

func (f folder) discard(file contents) error {
	return f.change(file, func() error { return f.Remove(file.path) })
}

// aside is where a damaged file is kept. The same damage is kept once.
func (f folder) aside(file contents) string {
	name := fmt.Sprintf("%s.%08x", filepath.Base(file.path), crc32.ChecksumIEEE(file.data))
	return filepath.Join(f.damaged(), name)
}

// hasAside reports whether a damaged file is kept whose name has this in it.
func (f folder) hasAside(part string) bool {
	names, err := f.List(f.damaged())
	isMeant := func(name string) bool { return strings.Contains(name, part) }
	return err != nil || slices.ContainsFunc(names, isMeant)
}

// sweep deletes, among the names in a folder, the drafts of writes that a kill cut short.
func (f folder) sweep(dir string, names []string) {
	for _, name := range names {
		path := filepath.Join(dir, name)
		if !f.isLeftOver(path) && !isOldDraft(name) {
			continue
		}
		// With the lock held, no other window is in the middle of writing a game.
		if unlock, err := f.lock(); err == nil {
			_ = f.Remove(path)
			unlock()
		}
	}
}

// isLeftOver spares a young draft: the settings are written without the lock.
func (f folder) isLeftOver(path string) bool {
	if !storage.IsDraft(filepath.Base(path)) {
		return false
	}
	stamp, err := f.Stat(path)
	return err == nil && time.Since(time.Unix(0, stamp.Modified)) > time.Minute
}

// isOldDraft knows those of the first release, which put a number after the file's name.
func isOldDraft(name string) bool {
	target := strings.TrimRight(name, "0123456789")
	return target != name && (target == indexName || idOf(target) != "")
}
