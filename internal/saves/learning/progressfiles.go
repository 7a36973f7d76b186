package learning

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"io/fs"
	"slices"

	"tilewise/internal/base/storage"
	"tilewise/internal/base/textfile"
	"tilewise/internal/learn/progress"
	"tilewise/internal/saves"
	"tilewise/internal/saves/datadir"
	"tilewise/logic/play"
)

// progressFile is a file, with the attempts in it that are whole.
type progressFile struct {
	// File keeps its data only if it is damaged.
	datadir.File
	digest [sha256.Size]byte
	log    progress.Log
	damage error
}

// progressFiles are those of a folder, as they were last seen.
type progressFiles struct{ all []*progressFile }

func (f *progressFiles) sound() []*progressFile {
	return slices.DeleteFunc(slices.Clone(f.all), (*progressFile).isDamaged)
}

func (f *progressFiles) hasDamage() bool {
	return slices.ContainsFunc(f.all, (*progressFile).isDamaged)
}

func (f *progressFile) isDamaged() bool { return f.damage != nil }

// update returns the files that are new or have been replaced, and whether there are any or one has gone.
func (f *progressFiles) update(folder *datadir.Folder) (fresh []*progressFile, hasChanged bool) {
	names, err := folder.Names(datadir.ProgressName)
	if err != nil {
		folder.TellUnreadable(folder.Path(datadir.ProgressName), err)
		return nil, false
	}
	var same []*progressFile
	for _, name := range names {
		if !storage.SyncedJSON.MatchString(name) {
			continue
		}
		path := folder.Path(datadir.ProgressName, name)
		if known := f.unchanged(folder, path); known != nil {
			same = append(same, known)
		} else if file := readProgress(folder, path, slices.Concat(f.all, fresh)); file != nil {
			fresh = append(fresh, file)
		}
	}
	hasChanged = len(fresh) > 0 || len(same) < len(f.all)
	f.all = slices.Concat(same, fresh)
	return fresh, hasChanged
}

// unchanged returns what is known of a file, or nil if it has to be read.
func (f *progressFiles) unchanged(folder *datadir.Folder, path string) *progressFile {
	i := slices.IndexFunc(f.all, func(file *progressFile) bool { return file.Path == path })
	if i < 0 {
		return nil
	}
	stamp, err := folder.Stat(path)
	known := f.all[i]
	if err != nil || stamp.Size != known.Stamp.Size || stamp.Modified != known.Stamp.Modified {
		return nil
	}
	return known
}

// readProgress returns nil for a file that is to be left alone. The twin of a known one is not decoded again.
func readProgress(folder *datadir.Folder, path string, known []*progressFile) *progressFile {
	read, err := folder.ReadWhole(path)
	file := &progressFile{File: read, digest: sha256.Sum256(read.Data)}
	if twin := slices.IndexFunc(known, file.isTwinOf); twin >= 0 {
		file.log, file.damage = known[twin].log, known[twin].damage
	} else if err == nil {
		file.log, file.damage = progress.Decode(textfile.Text(read.Data))
	}
	switch {
	case errors.Is(err, fs.ErrNotExist): // A later one has taken its place.
	case err != nil || errors.Is(file.damage, play.ErrNewer):
		folder.TellUnreadable(path, cmp.Or(err, file.damage))
	case !file.isDamaged():
		file.Data = nil
		return file
	case !folder.MayBeArriving(read):
		return file
	}
	return nil
}

func (f *progressFile) isTwinOf(other *progressFile) bool { return f.digest == other.digest }

// write makes a new file of a log and its text.
func (f *progressFiles) write(folder *datadir.Folder, log progress.Log, text []byte) error {
	file := &progressFile{digest: sha256.Sum256(text), log: log}
	file.Path = folder.Path(datadir.ProgressName, NewProgressName())
	if err := folder.Replace(file.Path, text); err != nil {
		return err
	}
	file.Stamp, _ = folder.Stat(file.Path) // With no stamp, it is read again.
	f.all = append(f.all, file)
	return nil
}

// remove fails in silence, as a file that stays does no harm.
func (f *progressFiles) remove(folder *datadir.Folder, needless []*progressFile) {
	for _, file := range needless {
		_ = folder.Remove(file.Path)
	}
	f.all = slices.DeleteFunc(f.all, func(file *progressFile) bool { return slices.Contains(needless, file) })
}

// setDamageAside is for when sound files have all that is whole in the damaged ones.
func (f *progressFiles) setDamageAside(folder *datadir.Folder) {
	for _, file := range f.all {
		if !file.isDamaged() {
			continue
		}
		kept := folder.AsidePath(file.File)
		if folder.Rename(file.Path, kept) != nil {
			kept = file.Path
		}
		folder.Events.TellOnce(
			saves.Event{Kind: saves.ProgressRepaired, Path: file.Path, Kept: kept, Err: file.damage},
		)
	}
	f.all = f.sound()
}
