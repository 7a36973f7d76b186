// Package datadir is the files of a data folder, which other programs change too: where each lies, how one is read
// whole and changed safely, and what becomes of a damaged one.
package datadir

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
	"tilewise/internal/saves"
	"tilewise/internal/saves/recordfile"
	"tilewise/logic/play"
)

// The names in a data folder. A backup has them too.
const (
	IndexName    = "index.json"
	GamesName    = "games"
	ReviewsName  = "reviews"
	ProgressName = "progress"
	MarksName    = "own"
	DamagedName  = "damaged"
	SparesName   = "spares"
)

// arrivalTime is how long a file that is not whole may only be on its way from another machine.
const arrivalTime = 5 * time.Second

// Folder is a data folder. Any goroutine may use it.
type Folder struct {
	storage.Files
	Dir    string
	Events *saves.Events
	// OnlyLooks is true if Files keeps every change in memory, so that nothing can harm a file.
	OnlyLooks bool

	absence absence
	proofs  proofs
}

// Path returns that of a name in the folder.
func (f *Folder) Path(names ...string) string { return filepath.Join(f.Dir, filepath.Join(names...)) }

// RecordPath returns that of a game's record.
func (f *Folder) RecordPath(id play.ID) string {
	return f.Path(GamesName, string(id)+recordfile.Extension)
}

// ReviewPath returns that of a game's review.
func (f *Folder) ReviewPath(id play.ID) string { return f.Path(ReviewsName, string(id)+".json") }

// MarkPath returns that of the file which marks a game from elsewhere as the player's own.
func (f *Folder) MarkPath(id play.ID) string { return f.Path(MarksName, string(id)) }

// Names lists one of the folders in it.
func (f *Folder) Names(folder string) ([]string, error) { return f.List(f.Path(folder)) }

// RecordID returns the game whose record has this name, or "".
func RecordID(name string) play.ID { return idBefore(recordfile.Extension, name) }

// ReviewID is RecordID for a review.
func ReviewID(name string) play.ID { return idBefore(".json", name) }

func idBefore(extension, name string) play.ID {
	if stem, found := strings.CutSuffix(name, extension); found && play.ID(stem).Valid() {
		return play.ID(stem)
	}
	return ""
}

// RecordIDs keeps the order of the names, which for the player's own games is that of their start.
func RecordIDs(names []string) (ids []play.ID) {
	for _, name := range names {
		if id := RecordID(name); id != "" {
			ids = append(ids, id)
		}
	}
	return ids
}

// LockOutWriters keeps other windows and commands from writing. No reader takes this lock.
func (f *Folder) LockOutWriters() (unlock func(), err error) { return f.Lock(f.Path("lock")) }

// File is a file as it was at one moment.
type File struct {
	Path  string
	Stamp storage.Stamp
	Data  []byte
}

// ReadWhole tries again if the file changes while it is read, as a sound one would pass for cut short.
func (f *Folder) ReadWhole(path string) (File, error) { return f.readWhole(path, true) }

func (f *Folder) readWhole(path string, mayDownload bool) (file File, err error) {
	const tries = 5
	file.Path = path
	for range tries {
		if file.Stamp, err = f.Stat(path); err != nil {
			return file, err
		}
		if file.Stamp.OnlineOnly && !mayDownload {
			return file, errOnlineOnly
		}
		file.Data, err = f.Read(path, recordfile.MaxSize)
		if err != nil || int64(len(file.Data)) == file.Stamp.Size {
			return file, err
		}
	}
	return file, storage.ErrChanged
}

// MayBeArriving reports whether a file that is not whole is so new that it should be left alone.
func (f *Folder) MayBeArriving(file File) bool {
	return time.Since(time.Unix(0, file.Stamp.Modified)).Abs() < arrivalTime && !f.OnlyLooks
}

// Change does something with the folder locked. It fails with storage.ErrChanged unless a file is still
// as it was read, or still missing.
func (f *Folder) Change(was File, do func() error) error {
	return storage.Patiently(func() error {
		unlock, err := f.LockOutWriters()
		if err != nil {
			return err
		}
		defer unlock()
		now, err := f.ReadWhole(was.Path)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		if now.Stamp != was.Stamp || !bytes.Equal(now.Data, was.Data) {
			return storage.ErrChanged
		}
		return do()
	})
}

// Move is a Change, so it loses nothing that was not read.
func (f *Folder) Move(file File, to string) error {
	return f.Change(file, func() error { return f.Rename(file.Path, to) })
}

// Discard is a Change, so it loses nothing that was not read.
func (f *Folder) Discard(file File) error {
	return f.Change(file, func() error { return f.Remove(file.Path) })
}

// Put replaces a file that needs no lock, and waits a while if it is busy.
func (f *Folder) Put(path string, data []byte) error {
	return storage.Patiently(func() error { return f.Replace(path, data) })
}

// AsidePath is where a damaged file is kept. The same damage is kept once.
func (f *Folder) AsidePath(file File) string {
	return f.Path(
		DamagedName,
		fmt.Sprintf("%s.%08x", filepath.Base(file.Path), crc32.ChecksumIEEE(file.Data)),
	)
}

// HasAside reports whether a damaged record of a game is kept, or for "" of any game.
func (f *Folder) HasAside(id play.ID) bool {
	names, err := f.Names(DamagedName)
	isMeant := func(name string) bool { return strings.Contains(name, string(id)+recordfile.Extension) }
	return err != nil || slices.ContainsFunc(names, isMeant)
}

// TellUnreadable names a file or a folder that is left as it is.
func (f *Folder) TellUnreadable(path string, err error) {
	kind := saves.Unreadable
	if errors.Is(err, play.ErrNewer) {
		kind = saves.Newer
	}
	f.Events.TellOnce(saves.Event{Kind: kind, Path: path, Err: err})
}
